//! How a game says which optional abilities it has: it implements some, and lists the rest.

use super::RealTime;
use super::coach::Coach;
use super::learning::Learning;
use crate::simulation::tally::Measure;

/// A game that has each ability, or has said that it [`lacks!`](crate::lacks) it.
pub trait Playable: RealTime + Learning + Coach + Measure {}

impl<G: RealTime + Learning + Coach + Measure> Playable for G {}

/// Lists the abilities that a game does without, as in `lacks!(Pig: RealTime, Coach)`.
#[macro_export]
macro_rules! lacks {
    ($game:ty: RealTime) => {
        impl $crate::RealTime for $game {
            const REAL_TIME: bool = false;
            type Mind = ();

            fn tick(
                &self,
                _: &mut Self::State,
                _: &mut $crate::Chance,
                _: &mut impl $crate::Log<Self::Event>,
            ) {
            }

            fn react(
                &self,
                _: $crate::Level,
                _: &Self::View<'_>,
                (): &mut (),
                _: &mut $crate::Chance,
            ) -> $crate::Decision<Self::Action> {
                $crate::Decision::after(0, None)
            }
        }
    };
    ($game:ty: Learning) => {
        impl $crate::Learning for $game {
            fn observe(&self, _: &Self::State, _: $crate::Seat, _: &mut $crate::Numbers) {}
        }
    };
    ($game:ty: Coach) => {
        impl $crate::Coach for $game {
            const HAS_COACH: bool = false;

            fn advise(
                &self,
                _: &Self::View<'_>,
                _: &[Self::Action],
                _: &[String],
                _: $crate::Budget,
                _: &mut $crate::Chance,
            ) -> Option<$crate::game::coach::Advice<Self::Action>> {
                None
            }
        }
    };
    ($game:ty: Measure) => {
        impl $crate::Measure for $game {
            const FIGURES: &'static [&'static str] = &[];
            type Notes = ();

            fn tables(&self) -> Vec<$crate::Counts> {
                Vec::new()
            }

            fn note(&self, _: Self::Event, (): &mut (), _: &mut [$crate::Counts]) {}

            fn sum_up(&self, _: &Self::State, (): &(), _: &mut [$crate::Counts], _: &mut Vec<i64>) {}
        }
    };
    ($game:ty: $first:ident, $($others:ident),+) => {
        $crate::lacks!($game: $first);
        $crate::lacks!($game: $($others),+);
    };
}
