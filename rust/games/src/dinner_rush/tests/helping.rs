//! D30: the chores, and the favours that they earn.

use super::{Kitchen, PAD_THAI, SALAD, STEAK, dice, kitchen};
use crate::dinner_rush::action::Action::{self, Grip, Help, Left, Right, Say};
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pack::Colour::{Green, Yellow};
use crate::dinner_rush::pieces::Role::{self, HeadChef, LineCook, Server, SousChef};
use crate::dinner_rush::state::{GRILL_PITCH, Helper};

const RULES: &[(&str, &str)] = &[("helping", "on"), ("diners", "on"), ("auto_flip", "on")];

impl Kitchen {
    fn helper(&mut self, role: Role) -> &mut Helper {
        &mut self.state.helpers[role as usize]
    }

    /// Waits for a stroke's moment, and gives the key that suits it.
    pub fn await_stroke(&mut self, role: Role) -> Action {
        if self.helper(role).stroke.is_none() {
            self.tap(Help { role });
        }
        loop {
            match self.helper(role).stroke.unwrap() {
                stroke if stroke.side != 0 => return if stroke.side < 0 { Left } else { Right },
                stroke if role != Server && stroke.due == self.state.clock => return Help { role },
                _ => self.wait(1),
            }
        }
    }

    fn stroke(&mut self, role: Role) {
        let key = self.await_stroke(role);
        self.tap(key);
    }

    /// Makes one good stroke that is the last of a favour, and says who got it.
    fn favour_by(&mut self, role: Role) -> Option<Role> {
        self.helper(role).hits = self.game.tuning.helping.chore(role).strokes - 1;
        self.stroke(role);
        let Some(&Event::Helped { to, .. }) = self.log.last() else { panic!("there is no favour") };
        to
    }
}

#[test]
fn helping_is_off_by_the_book() {
    assert_eq!(Role::ALL.map(|role| kitchen(&[]).forbids(Help { role })), ["D30"; 4]);
}

#[test]
fn a_few_good_strokes_make_one_favour() {
    for role in Role::ALL {
        let mut kitchen = kitchen(RULES);
        for _ in 0..kitchen.game.tuning.helping.chore(role).strokes {
            assert_eq!(kitchen.state.records[role as usize].favours, 0);
            kitchen.stroke(role);
        }
        assert_eq!(
            (kitchen.state.records[role as usize].favours, kitchen.helper(role).hits),
            (1, 0)
        );
    }
}

#[test]
fn a_miss_undoes_a_good_stroke() {
    for (role, too_soon) in [(SousChef, Help { role: SousChef }), (Server, Left)] {
        let mut kitchen = kitchen(RULES);
        (0..2).for_each(|_| kitchen.stroke(role));
        kitchen.tap(too_soon);
        assert_eq!(kitchen.helper(role).hits, 1);
    }
}

#[test]
fn a_roles_own_work_ends_its_chore_and_keeps_its_good_strokes() {
    let mut kitchen = kitchen(RULES);
    kitchen.stroke(HeadChef);
    kitchen.tap(Say);
    assert!(matches!(kitchen.helper(HeadChef), Helper { stroke: None, hits: 1, .. }));
}

#[test]
fn nobody_helps_with_their_hands_full() {
    let mut kitchen = kitchen(RULES).plating(STEAK, "", "G5 Y5 B5").carrying(SALAD, "G3 G3");
    kitchen.tap(Grip { colour: Green });
    assert_eq!([SousChef, Server].map(|role| kitchen.forbids(Help { role })), ["D30"; 2]);
}

#[test]
fn a_favour_goes_to_whoever_else_is_furthest_behind_and_has_room_for_it() {
    let mut kitchen = kitchen(RULES).called().called();
    assert_eq!(kitchen.favour_by(HeadChef), Some(LineCook));
    let dish = kitchen.dish(SALAD, "G3 G3", "");
    kitchen.state.server.pass.extend([dish.clone(), dish]);
    assert_eq!(kitchen.favour_by(HeadChef), Some(Server));
    assert_eq!(kitchen.favour_by(Server), Some(LineCook));
    kitchen.helper(Server).favours = kitchen.game.tuning.helping.most_favours;
    let mut kitchen = kitchen.plating(SALAD, "", "G3 G3");
    assert_eq!(kitchen.favour_by(LineCook), Some(SousChef));
}

#[test]
fn a_favour_that_nobody_can_use_calms_the_crossest_diner() {
    let mut kitchen = kitchen(RULES);
    kitchen.state.diners[1].patience -= 1000;
    assert_eq!(kitchen.favour_by(SousChef), None);
    let gap = kitchen.state.diners[0].patience - kitchen.state.diners[1].patience;
    assert_eq!(gap, 1000 - kitchen.game.tuning.helping.bread);
}

#[test]
fn a_favour_turns_the_die_that_a_pip_helps_most_and_each_die_once() {
    // Pad Thai's brown must show 4 or more.
    for (before, favours, after, left) in [
        ("Y4 G4 B3", 1, "Y4 G4 B4", 0),
        ("Y3 G6 B6", 3, "Y4 G6 B6", 2),
        ("Y1 G6 B1", 1, "Y1 G6 B1", 1),
        ("Y4 G4", 1, "Y4 G4", 1),
    ] {
        let mut kitchen = kitchen(RULES).cooked(before);
        kitchen.helper(LineCook).favours = favours;
        kitchen.wait(5);
        assert_eq!(kitchen.state.cook.dice_for(PAD_THAI), dice(after));
        assert_eq!(kitchen.helper(LineCook).favours, left);
    }
}

#[test]
fn a_favour_steadies_the_tongs_for_one_die() {
    let mut kitchen = kitchen(RULES).plating(STEAK, "", "G5 Y5 B5");
    kitchen.helper(SousChef).favours = 1;
    let mut speed_of = |colour| {
        kitchen.tap(Grip { colour });
        let tongs = kitchen.state.sous.tongs.as_mut().unwrap();
        let speed = tongs.speed.abs();
        tongs.at = 0;
        kitchen.tap(Action::Tongs);
        speed
    };
    let (steadied, usual) = (speed_of(Green), speed_of(Yellow));
    assert_eq!(steadied, usual * kitchen.game.tuning.helping.steadied / 100);
}

#[test]
fn a_favour_clears_the_next_diners_from_the_aisle() {
    let mut kitchen = kitchen(RULES).carrying(SALAD, "G3 G3");
    (kitchen.state.server.crowds, kitchen.helper(Server).favours) = (0b10100, 1);
    kitchen.wait(2);
    assert_eq!((kitchen.state.server.crowds, kitchen.helper(Server).favours), (0b10000, 0));
}

#[test]
fn a_catch_on_the_right_side_brings_a_die_back_from_the_floor() {
    for (is_right, pantry) in [(true, 10), (false, 9)] {
        let mut kitchen = kitchen(RULES).called();
        kitchen.throw_at(GRILL_PITCH);
        let is_left = kitchen.await_stroke(Server) == Left;
        kitchen.tap(if is_left == is_right { Left } else { Right });
        assert_eq!(kitchen.state.cook.pantry[Green as usize], pantry);
    }
}

#[test]
fn drumming_on_the_key_earns_far_fewer_favours_than_watching() {
    for role in Role::ALL {
        let mut kitchen = kitchen(RULES).called();
        let start = kitchen.state.clone();
        let mut favours = |play: &dyn Fn(&mut Kitchen)| {
            kitchen.state = start.clone();
            while kitchen.state.clock < 10_000 {
                play(&mut kitchen);
            }
            kitchen.state.records[role as usize].favours
        };
        let watching = favours(&|kitchen| kitchen.stroke(role));
        let drum = |kitchen: &mut Kitchen, beat| {
            let is_catching = role == Server && kitchen.helper(role).stroke.is_some();
            kitchen.tap(if is_catching { Left } else { Help { role } });
            kitchen.wait(beat);
        };
        let beats = (10..200).step_by(10);
        let drumming = beats.map(|beat| favours(&|kitchen| drum(kitchen, beat))).max().unwrap();
        assert!(3 * drumming < watching, "{role:?} has {drumming} against {watching}");
    }
}
