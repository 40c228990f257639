//! Checks that every game must pass, over seeded random play.
#![allow(clippy::missing_panics_doc, reason = "each function here is a set of assertions")]

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::dynamic::json;
use crate::game::coach::Verdict;
use crate::{
    Budget, Chance, Halt, Level, Playable, Seat, Session, Setup, Silent, Status, Viewer,
    save::pickle,
};

/// A game made ready from a sound pack and rules.
pub fn setup<G: Playable>(pack: &str, rules: &[(&str, &str)], seats: Seat) -> Setup<G> {
    let rules: BTreeMap<_, _> =
        rules.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    Setup::new(pack, &rules, seats.into()).unwrap_or_else(|error| panic!("{error}"))
}

/// A session for people called P0, P1 and so on.
pub fn session<G: Playable>(
    pack: &str,
    rules: &[(&str, &str)],
    seats: Seat,
    seed: u64,
) -> Session<G> {
    let names: Vec<_> = (0..seats).map(|seat| format!("P{seat}")).collect();
    Session::new(Arc::new(setup(pack, rules, seats)), &names, seed).expect("the names are sound")
}

/// Plays at random to the end, with a host's actions among the players', and shows each position
/// to `visit`.
fn walk<G: Playable>(session: &mut Session<G>, mut visit: impl FnMut(&Session<G>, &mut Chance)) {
    let (mut random, mut actions) = (Chance::stream(session.seed, 99), Vec::new());
    for _ in 0..50_000 {
        visit(session, &mut random);
        let seat = match session.status() {
            Status::Over(_) => return,
            Status::Turn(seat) => seat,
            Status::Running => random.below(session.setup.seats.into()) as Seat,
        };
        session.legal_actions(seat, &mut actions);
        assert!(G::REAL_TIME || !actions.is_empty(), "an unfinished game has no legal action");
        if !actions.is_empty() {
            session.apply(seat, random.pick(&actions)).expect("a listed action applies");
        }
        if !session.setup.host_actions.is_empty() && !session.is_over() && random.percent(10) {
            let action = random.pick(&session.setup.host_actions);
            // It is played by whichever seat may send it, if any may.
            _ = (0..session.setup.seats).find(|&seat| session.apply(seat, action).is_ok());
        }
        session.advance(random.below(30) as u32);
    }
    panic!("the game does not end");
}

/// Checks that an imagined game is valid, looks the same to its seat, and leaks nothing hidden.
fn check_imagining<G: Playable>(
    session: &Session<G>,
    audit: impl Fn(&G, &G::State),
    random: &mut Chance,
) {
    let (seat, (numbers, actions)) =
        (random.below(session.setup.seats.into()) as Seat, session.setup.shapes());
    let known = |session: &Session<G>| {
        let (mut row, mut mask) = (vec![0; numbers], vec![false; actions]);
        session.setup.observe(&session.state, seat, (&mut row, &mut mask), &mut Vec::new());
        (json(&session.view(Viewer::Seat(seat))), row, mask)
    };
    let other = session.imagine(seat, random.bits());
    audit(&other.setup.game, &other.state);
    assert_eq!(known(session), known(&other));
    let [first, second] =
        [session, &other].map(|game| pickle::bytes(&game.imagine(seat, 1).freeze()));
    assert!(first == second, "what is imagined depends on a secret");
    let thawed = Session::thaw(Arc::clone(&session.setup), pickle::read(&first).expect("it reads"));
    assert_eq!(known(session), known(&thawed.expect("it thaws")));
}

/// Legality, conservation (by `audit`), an ending, and saves that have the same future.
pub fn check_game<G: Playable>(mut session: Session<G>, audit: impl Fn(&G, &G::State)) {
    let (mut listed, mut copies) = (Vec::new(), Vec::new());
    walk(&mut session, |session, random| {
        audit(&session.setup.game, &session.state);
        let mut anyone = false;
        for seat in 0..session.setup.seats {
            session.legal_actions(seat, &mut listed);
            anyone |= !listed.is_empty();
            if !listed.is_empty() {
                let (game, mut lot) = (&session.setup.game, random.clone());
                let drawn = game.any_action(&session.state, seat, &mut Vec::new(), &mut lot);
                let picker = (seat, &mut Vec::new(), &mut random.clone());
                let (mut joined, mut apart) = (session.state.clone(), session.state.clone());
                let applied = game.apply_any(&mut joined, picker, &mut Chance::new(1), &mut Silent);
                game.apply(&mut apart, drawn, &mut Chance::new(1), &mut Silent);
                assert_eq!([drawn, applied], [random.pick(&listed); 2]);
                assert_eq!(borsh::to_vec(&joined).ok(), borsh::to_vec(&apart).ok(), "{drawn:?}");
            }
            let accepted =
                session.setup.actions.iter().filter(|&&action| session.check(seat, action).is_ok());
            assert_eq!(accepted.count(), listed.len(), "what applies differs from {listed:?}");
            assert!(listed.iter().all(|&action| session.check(seat, action).is_ok()), "{listed:?}");
        }
        // In real time there can be moments in which everyone has to wait.
        assert!(if session.is_over() { !anyone } else { anyone || G::REAL_TIME });
        if random.percent(10) {
            check_imagining(session, &audit, random);
        }
        if random.percent(3) {
            copies.push(Session::<G>::from_json(&session.to_json()).expect("a save opens"));
        }
    });
    copies.push(session.restarted());
    for mut copy in copies {
        copy.seek(&session, session.position());
        assert_eq!(copy.checksum(), session.checksum());
    }
}

/// Checks that a move has the same public events in two games that differ only in hidden cards.
fn check_next_events<G: Playable>(
    worlds: [Session<G>; 2],
    turns_cards_up: impl Fn(&G, &G::State, G::Action) -> bool,
    random: &mut Chance,
) {
    let Status::Turn(mover) = worlds[0].status() else { return };
    let mut actions = Vec::new();
    worlds[0].legal_actions(mover, &mut actions);
    let action = random.pick(&actions);
    if turns_cards_up(&worlds[0].setup.game, &worlds[0].state, action) {
        return;
    }
    let [first, second] = worlds.map(|mut world| {
        world.apply(mover, action).ok()?;
        Some(json(&world.events(Viewer::Public).collect::<Vec<_>>()))
    });
    assert!(second.is_none() || first == second, "{action:?} gives a hidden card away");
}

/// Rearranging what a seat can't see, and the dice to come, changes nothing that it, or its bot,
/// gets. `turns_cards_up` says which actions the rules do allow to tell everyone of hidden cards.
pub fn check_secrecy<G: Playable>(
    mut session: Session<G>,
    turns_cards_up: impl Fn(&G, &G::State, G::Action) -> bool,
) {
    walk(&mut session, |session, random| {
        for seat in 0..session.setup.seats {
            let mut other = session.clone();
            other.state = session.setup.game.imagine(&session.state, seat, random);
            check_next_events([session.clone(), other.clone()], &turns_cards_up, random);
            other.chance = Chance::new(random.bits());
            let known = |session: &Session<G>| {
                let mut actions = Vec::new();
                session.legal_actions(seat, &mut actions);
                let refusals: Vec<_> = session
                    .setup
                    .actions
                    .iter()
                    .step_by(7)
                    .map(|&action| session.check(seat, action))
                    .collect();
                let bots = [Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Expert]
                    .map(|level| {
                        session.decide(seat, level, session.setup.budget(&Halt::default())).ok()
                    });
                (json(&session.view(Viewer::Seat(seat))), actions, refusals, bots)
            };
            let seen = known(session);
            assert_eq!(seen, known(&other));
            for action in seen.3.iter().flatten().filter_map(|decision| decision.action) {
                assert!(seen.1.contains(&action), "a bot chose the illegal {action:?}");
            }
        }
    });
}

/// Checks that a review covers every action once, and that each suggested move starts legally.
pub fn check_coach<G: Playable>(mut session: Session<G>) {
    walk(&mut session, |_, _| ());
    let (halt, mut before) = (Halt::default(), session.restarted());
    while before.position() < session.position() {
        let verdict = session.judge(before.position(), Budget::usual(&halt).of(1));
        let Verdict { span, seat, advice } = verdict.expect("every move has a verdict");
        assert!(span.start == before.position() && !span.is_empty() && !advice.best.is_empty());
        for weighed in advice.best.iter().chain([&advice.played.expect("it was played")]) {
            assert!((0.0..=1.001).contains(&weighed.chance), "{weighed:?}");
            assert!(weighed.reason.ends_with('.'), "{weighed:?}");
            before.check(seat, weighed.actions[0]).expect("advice is legal");
        }
        before.seek(&session, span.end);
    }
}
