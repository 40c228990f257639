//! Bots with a person's limits. Each role's plan reads that role's pane, and nothing else but
//! the timer and the till.

use kitchen_engine::{Chance, Decision, Level, Tick};

use super::action::Action;
use super::pack::Recipe;
use super::play::best_tips;
use super::state::{Errand, Role, Swing, steer};
use super::tuning::{MOST_STEADY, NUDGE};
use super::view::{HeadChefPane, LineCookPane, ServerPane, SousChefPane, View};

pub const REACTION: Tick = 25;
/// A bot commits to no timed tap farther off than this, so that it can see to other work.
pub const PATIENCE: Tick = 90;
/// Wild tongs can't be foreseen beyond their next turn.
const TONGS_FORESIGHT: Tick = 65;
/// How often a bot with nothing to do looks up.
pub const GLANCE: Tick = 8;

#[derive(Clone, Copy)]
pub struct Skill {
    /// The deviation of its timing, in ticks.
    pub error: i32,
    /// How many dollars short of the best tips it will pass a dish.
    pub content: u8,
    /// How long it takes to read a die and choose the next throw.
    pub pondering: Tick,
    /// The lean at which it taps.
    pub alarm: i32,
    /// Whether it uses a lull: on side jobs in the first edition, and to plan in the second.
    pub diligent: bool,
}

impl Skill {
    /// `None` for a bot that only mashes keys.
    pub fn of(level: Level) -> Option<Self> {
        Some(match level {
            Level::Random => return None,
            Level::Easy => {
                Self { error: 10, content: 3, pondering: 310, alarm: 400, diligent: false }
            }
            Level::Medium => {
                Self { error: 6, content: 0, pondering: 130, alarm: 220, diligent: true }
            }
            Level::Hard | Level::Expert => {
                Self { error: 3, content: 0, pondering: 90, alarm: 160, diligent: true }
            }
        })
    }
}

enum Plan {
    /// As soon as it can react.
    Tap(Action),
    /// At a moment that it has picked.
    Timed(Action, Tick),
    /// It has work that needs its eyes, but no tap yet.
    Watch,
}

use Plan::{Tap, Timed, Watch};

pub fn decide(level: Level, view: &View, lot: u64, chance: &mut Chance) -> Decision<Action> {
    let Some(skill) = Skill::of(level) else {
        let plays = [
            view.head_chef.is_some(),
            view.line_cook.is_some(),
            view.sous_chef.is_some(),
            view.server.is_some(),
        ];
        return mash(Action::ALL.into_iter().filter(|it| plays[it.role() as usize]), chance);
    };
    let free = |role: Role| !view.stations[role as usize].held;
    let chef = view.head_chef.as_ref();
    let sous = view.sous_chef.as_ref().filter(|_| free(Role::SousChef));
    let server = view.server.as_ref().filter(|_| free(Role::Server));
    let plan = chef
        .and_then(|_| flip(view, skill))
        .or_else(|| serve(server?, view, skill))
        .or_else(|| run_the_pass(chef?, lot))
        .or_else(|| plate(sous?))
        .or_else(|| cook(view.line_cook.as_ref()?, view, skill))
        .or_else(|| fill_time(chef, sous, server).filter(|_| skill.diligent));
    let mut land = |aim: Tick| aim.saturating_add_signed(chance.error(skill.error)).max(1);
    match plan {
        Some(Tap(action)) => Decision::after(land(REACTION), Some(action)),
        Some(Timed(action, delay)) => Decision::after(land(delay), Some(action)),
        Some(Watch) => Decision::after(GLANCE / 2, None),
        None => Decision::after(GLANCE, None),
    }
}

pub fn mash<A: Copy>(keys: impl Iterator<Item = A>, chance: &mut Chance) -> Decision<A> {
    let keys: Vec<_> = keys.collect();
    Decision::after(12 + chance.below(25) as Tick, (!keys.is_empty()).then(|| chance.pick(&keys)))
}

/// The ticks until a swing next passes one of `spots`, if a person could catch it.
pub fn time_to(mut swing: Swing, earliest: Tick, spots: &[i32]) -> Option<Tick> {
    (1..=earliest + PATIENCE).find(|&ticks| {
        swing.advance();
        ticks >= earliest.max(REACTION)
            && spots.iter().any(|spot| (swing.at - spot).abs() * 2 <= swing.speed.abs())
    })
}

fn flip(view: &View, skill: Skill) -> Option<Plan> {
    if !view.started {
        return Some(Tap(Action::Flip));
    }
    let margin = 3 * skill.error as Tick + 3;
    let due =
        view.timed && !view.auto_flip && view.undrawn > 0 && view.sand <= margin + 2 * PATIENCE;
    due.then(|| Timed(Action::Flip, view.sand.saturating_sub(margin).max(REACTION)))
}

/// Checks dishes, and keeps the dearest tickets on the rail. Equal ones are listed in the pack's
/// order, which must not count.
fn run_the_pass(pane: &HeadChefPane, lot: u64) -> Option<Plan> {
    if let Some(dish) = &pane.checking {
        let reading = REACTION * dish.stack.len() as Tick;
        return Some(Timed(if dish.fault().is_none() { Action::Yes } else { Action::No }, reading));
    }
    if pane.may_close {
        return Some(Tap(Action::Yes));
    }
    let tickets = &pane.tickets;
    let go = |to, there| {
        Tap(steer(pane.chosen, to, tickets.len(), [Action::TicketUp, Action::TicketDown, there]))
    };
    let rank = |&at: &usize| {
        let (is_possible, recipe) = (tickets[at].possible, tickets[at].recipe);
        (is_possible, recipe.quality, Chance::stream(lot, recipe.card.into()).bits())
    };
    let worst_called = (0..tickets.len()).filter(|&at| tickets[at].called).min_by_key(rank);
    let open = (0..tickets.len()).filter(|&at| !tickets[at].called && tickets[at].possible);
    let best_uncalled = open.max_by_key(rank);
    match (worst_called, best_uncalled) {
        (Some(worst), _) if !tickets[worst].possible => Some(go(worst, Action::No)),
        (_, Some(best)) if !pane.rail_is_full => Some(go(best, Action::Yes)),
        (Some(worst), Some(best))
            if tickets[best].recipe.quality > tickets[worst].recipe.quality =>
        {
            Some(go(worst, Action::No))
        }
        _ => None,
    }
}

fn cook(pane: &LineCookPane, view: &View, skill: Skill) -> Option<Plan> {
    let recipe = pane.ticket?;
    let mut stock = pane.pantry;
    let in_play = pane
        .cooked
        .iter()
        .map(|cooked| cooked.die.colour)
        .chain(pane.flight.map(|flight| flight.colour));
    in_play.for_each(|colour| stock[colour as usize] += 1);
    let worth = |recipe: &Recipe| recipe.can_be_made_from(stock).then_some(recipe.quality);
    let begun = worth(recipe).is_some() && pane.set.iter().flatten().count() > 1;
    if !begun && pane.rail.iter().any(|other| worth(other) > worth(recipe)) {
        return Some(Tap(Action::NextTicket));
    }
    if pane.flight.is_some() {
        return Some(Watch);
    }
    // Tips matter less when the dice will outlast the sand.
    let time_left = view.sand + view.flips_left as Tick * view.full_sand;
    let dishes_left = Tick::from(view.dice_left.iter().sum::<u8>() / 2).max(1);
    let content = skill.content + u8::from(view.timed && time_left / dishes_left < 2200);
    let face = |slot: usize| pane.set[slot].map_or(0, |die| die.face);
    let slots = 0..pane.set.len();
    if pane.ready
        && pane.tip_dollars + content
            >= best_tips(recipe.stack.iter().map(super::pack::Ingredient::best_face))
    {
        return Some(Tap(Action::Pass));
    }
    let in_stock = |&slot: &usize| {
        pane.set[slot].is_some() || pane.pantry[recipe.stack[slot].colour as usize] > 0
    };
    let wanting = slots
        .filter(in_stock)
        .filter(|&slot| !pane.suits[slot] || face(slot) < recipe.stack[slot].best_face());
    let slot = wanting.min_by_key(|&slot| {
        // With quality to spare, any die can be the next six: spend the colour that there is most of.
        let wanted = &recipe.stack[slot];
        let cost = if !pane.suits[slot] {
            0
        } else if pane.ready && wanted.best_face() < 6 {
            9
        } else {
            face(slot)
        };
        (
            cost,
            slot != usize::from(pane.slot) && !pane.suits[slot],
            10 - view.dice_left[wanted.colour as usize],
        )
    })?;
    match steer(
        pane.slot.into(),
        slot,
        pane.set.len(),
        [Action::SlotDown, Action::SlotUp, Action::Throw],
    ) {
        Action::Throw => Some(throw(pane, skill)),
        action => Some(Tap(action)),
    }
}

/// Aims at a grill with room or, failing that, knocks a spare die off one.
fn throw(pane: &LineCookPane, skill: Skill) -> Plan {
    let staying = |grill: usize| {
        pane.cooked.iter().filter(move |cooked| {
            usize::from(cooked.grill) == grill && cooked.slot != Some(pane.slot)
        })
    };
    let middles = |fits: &dyn Fn(usize) -> bool| -> Vec<i32> {
        pane.grills
            .iter()
            .enumerate()
            .filter(|&(grill, _)| fits(grill))
            .map(|(_, &(left, right))| i32::midpoint(left, right))
            .collect()
    };
    let mut spots = middles(&|grill| staying(grill).count() < pane.dice_per_grill);
    if spots.is_empty() {
        spots = middles(&|grill| staying(grill).all(|cooked| cooked.slot.is_none()));
    }
    time_to(pane.aim, skill.pondering, &spots).map_or(Watch, |delay| Timed(Action::Throw, delay))
}

fn release(pane: &SousChefPane) -> Plan {
    let delay = time_to(pane.tongs, pane.settling + 10, &[i32::midpoint(pane.safe.0, pane.safe.1)]);
    delay
        .filter(|&delay| delay <= TONGS_FORESIGHT)
        .map_or(Watch, |delay| Timed(Action::Release, delay))
}

fn plate(pane: &SousChefPane) -> Option<Plan> {
    let dish = pane.dish.as_ref()?;
    let (wanted, later) = dish.recipe.stack[dish.stack.len()..].split_first()?;
    // Of the dice that suit, use the one that later ingredients need least.
    let next = (0..dish.tray.len()).min_by_key(|&at| {
        let die = dish.tray[at];
        let needed = later
            .iter()
            .filter(|other| other.colour == die.colour && other.allows(die.face))
            .count();
        (die.colour != wanted.colour, !wanted.allows(die.face), needed)
    })?;
    match steer(
        pane.chosen,
        next,
        dish.tray.len(),
        [Action::DieLeft, Action::DieRight, Action::Release],
    ) {
        Action::Release => Some(release(pane)),
        action => Some(Tap(action)),
    }
}

fn serve(pane: &ServerPane, view: &View, skill: Skill) -> Option<Plan> {
    let go =
        |to, count| Tap(steer(pane.chosen, to, count, [Action::Left, Action::Right, Action::Take]));
    match pane.errand {
        Errand::Carrying if pane.lean.abs() < skill.alarm.max(NUDGE / 2) => Some(Watch),
        Errand::Carrying => Some(Tap(if pane.lean > 0 { Action::Left } else { Action::Right })),
        Errand::Tipping => {
            let dice = &pane.dish.as_ref()?.stack;
            let worth = |at: usize| {
                (
                    2 * i32::from(dice[at].face) - i32::from(pane.spoils[at].min(3)),
                    view.dice_left[dice[at].colour as usize],
                )
            };
            let best = (0..dice.len()).max_by_key(|&at| worth(at))?;
            Some(if pane.may_leave && dice[best].face < 5 && view.undrawn > 0 {
                Tap(Action::Mop)
            } else {
                go(best, dice.len())
            })
        }
        Errand::Free => Some(go(
            (0..pane.ready.len()).max_by_key(|&at| pane.ready[at].recipe.quality)?,
            pane.ready.len(),
        )),
        _ => None,
    }
}

/// The side jobs.
fn fill_time(
    chef: Option<&HeadChefPane>,
    sous: Option<&SousChefPane>,
    server: Option<&ServerPane>,
) -> Option<Plan> {
    let urge = chef.filter(|pane| pane.may_urge).and_then(|pane| {
        let called = pane.tickets.iter().position(|ticket| ticket.called)?;
        Some(Tap(steer(
            pane.chosen,
            called,
            pane.tickets.len(),
            [Action::TicketUp, Action::TicketDown, Action::Yes],
        )))
    });
    let mop = server
        .filter(|pane| pane.errand == Errand::Free && !pane.puddles.is_empty())
        .map(|_| Tap(Action::Mop));
    let warm_up = || sous.filter(|pane| pane.steady < MOST_STEADY).map(release);
    urge.or(mop).or_else(warm_up)
}
