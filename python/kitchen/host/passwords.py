"""Secrets that can be read out across a room."""

import hmac
import re
import secrets

# 256 words, so each is eight bits.
_WORDS = """
almond anchovy apple apricot apron avocado bacon bagel bakery bamboo banana banquet barley basil
basket batter beef beetroot biscuit blender bottle bowl brandy bread brisket broccoli brownie brunch
bucket buffet burger burrito butter cabbage cake candle candy caramel carrot cashew celery cheddar
cheese chef cherry chestnut chicken chickpea chips chive chowder chutney cider cinnamon clam clove
cocoa coconut coffee cookie copper corn counter crab cracker cream crumb cucumber curry custard
cutlet dairy dessert diner dish drink duck dumpling egg falafel farm feast fennel fire fish flame
flask fondue fork freezer fridge fritter frost fruit fudge funnel garden garlic ginger glass glaze
goat goose grain grape gravy grill guava haddock halibut ham harvest hazel herb herring honey jam
jelly juice juniper kale kebab ketchup kettle kiwi knife ladle lamb lantern larder lemon lentil
lettuce lime lobster loaf lunch mango maple market marrow melon menu milk mint mixer muffin mug
mushroom mustard nacho napkin nectar noodle nutmeg octopus olive onion orange orchard oven oyster
pancake pantry papaya paprika parsley parsnip pasta pastry peach peanut pecan pepper pesto pickle
picnic pizza plate popcorn poppy pork porridge potato prawn pretzel prune pudding pumpkin quail
quince rabbit radish raisin recipe relish rhubarb rice risotto roast rocket saffron sage salad
salmon salsa salt sandwich sardine sauce sausage scallop sesame sherbet shrimp skillet snack soda
soup spatula spice spinach sponge spoon sprout squid steam stove sugar supper sushi syrup table taco
teapot toast toffee tofu tomato tongs trifle trout truffle tuna turkey turnip vanilla vinegar waffle
waiter walnut wasabi water wheat whisk yeast
"""
WORDS = _WORDS.split()


def make(words: int) -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(words))


def matches(typed: str, secret: str) -> bool:
    """In constant time. Capitals and the choice of separator don't matter."""
    spelled = "-".join(re.split(r"[\W_]+", typed.strip().lower()))
    return hmac.compare_digest(spelled.encode(errors="replace"), secret.encode())
