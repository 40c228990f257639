"""Passwords made of short words, so that they are easy to read aloud."""

import hmac
import re
import secrets

# 256 words, so each is eight bits. None has over five letters, so the ssh command fits 80 columns.
_WORDS = """
acorn apple apron aroma bacon bag bagel baker bar basil basin batch bean beef bell bench berry bib
bite blade blend board boil bone bowl box bran brew brick brine broth brush bun burn cafe cake can
candy card carp cart carve chef chew chill chip chive chop cider clam clove coal cocoa cod comb cone
cook cool cork corn crab crate cream crisp crop crumb crust cube cup curd curry dairy date deli dice
dill diner dip dish drink drop duck dust eel egg fan farm feast fig fire fish fizz flake flame flan
flask foam foil fold food fork fresh frost fruit fry fudge glass glaze goat goose grain grape gravy
grill guava guest gulp ham heat hen herb honey hook hot hut ice icing jam jar jelly jug juice kale
kebab kiwi knife ladle lamb lard leaf lemon lid lime loaf lunch malt mango maple mash meal melon
melt menu milk mill mint mixer mop mug nacho nut oat oil okra olive onion order oven pan party pasta
peach pecan pesto pie pinch pizza plate plum pod poppy pork pot prawn prune pulp punch quail rack
ramen range rib rice rind ripe roast root sack sage salad salsa salt sauce scone scoop seed shelf
shell sink sip slice smoke snack soda soup sour spice spoon squid stack steam stew stir stock stove
straw sugar sushi sweet syrup table taco tap tart taste toast tofu tongs tray treat trout tub tuna
twist veal wafer warm water wheat whisk wok wrap yam yeast yolk zest
"""
WORDS = _WORDS.split()


def make(words: int) -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(words))


def matches(typed: str, secret: str) -> bool:
    """Checks a password in constant time, ignoring case and the choice of separator."""
    spelled = "-".join(re.split(r"[\W_]+", typed.strip().lower()))
    return hmac.compare_digest(spelled.encode(errors="replace"), secret.encode())
