//! The naive search's answers, as the measure for every engine.

use knightpath::{Field, Guide, Limit, Point, Routes};

use crate::naive::Naive;

const ROUTES_TO_LIST: usize = 12;

/// The right answers from one square, where anything past `max_moves` is unreachable.
pub struct Expected {
    naive: Naive,
    from: Point,
    field: Vec<Option<u64>>,
    counts: Vec<u128>,
}

impl Expected {
    pub fn new(naive: &Naive, from: Point, max_moves: u64) -> Expected {
        let field = naive.field(from).into_iter();
        let field = field.map(|moves| moves.filter(|&moves| moves <= max_moves)).collect();
        Expected { naive: naive.clone(), from, field, counts: naive.counts(from) }
    }

    pub fn distance(&self, to: Point) -> Option<u64> {
        self.field[self.naive.index(to)]
    }

    pub fn count(&self, to: Point) -> u128 {
        self.counts[self.naive.index(to)]
    }

    #[track_caller]
    pub fn check_field(&self, field: &Field) {
        for to in self.naive.points() {
            assert_eq!(field.get(to), self.distance(to), "from {} to {to}", self.from);
        }
        assert_eq!(Some(field.farthest()), self.field.iter().flatten().copied().max());
    }

    #[track_caller]
    pub fn check_route(&self, to: Point, route: Option<impl Iterator<Item = impl Into<Point>>>) {
        assert_eq!(route.is_some(), self.distance(to).is_some(), "from {} to {to}", self.from);
        if let Some((route, moves)) = route.zip(self.distance(to)) {
            self.naive.check_route(&Vec::from_iter(route.map(Into::into)), self.from, to, moves);
        }
    }

    #[track_caller]
    pub fn check_routes(&self, to: Point, routes: Option<Routes<Point, impl Guide<Point>>>) {
        assert_eq!(routes.as_ref().map(Routes::distance), self.distance(to));
        let (Some(routes), count) = (routes, self.count(to)) else { return };
        assert_eq!(routes.count(), if count == u128::MAX { Err(Limit::Routes) } else { Ok(count) });
        let listed = Vec::from_iter(routes.all().take(ROUTES_TO_LIST).map(Vec::from_iter));
        assert_eq!(listed.len() as u128, count.min(ROUTES_TO_LIST as u128));
        assert!(listed.is_sorted_by(|earlier, later| earlier < later));
        listed.iter().for_each(|route| self.check_route(to, Some(route.iter().copied())));
        assert_eq!(Vec::from_iter(routes.route()), listed[0]);
    }
}
