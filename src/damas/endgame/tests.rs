use super::large::{self, Crew};
use super::queue::{Order, Queue};
use super::*;
use crate::damas::rules::game::tests::game;
use crate::keep::Home;
use crate::worker::Waker;
use std::path::Path;
use std::sync::LazyLock;

pub static THREE_PIECES: LazyLock<Arc<Tables>> =
    LazyLock::new(|| Arc::new(Tables::build(Rules::English, 3, &mut |_| {})));

/// English tables in which only two pieces have distances, and three are read from `folder`.
pub fn large_of_three_pieces(folder: &Path) -> Tables {
    let rules = Rules::English;
    let crew = Crew { threads: 1, stop: &AtomicBool::new(false) };
    large::build(folder, rules, 3, crew, &mut |_| {}).unwrap();
    Tables::new(
        Arc::new(SmallTables::build(rules, 2, &mut |_| {})),
        LargeTables::open(folder, rules, 3),
    )
}

#[test]
fn each_move_has_its_verdict_from_either_kind_of_table() {
    let folder = tempfile::tempdir().unwrap();
    let stop = &AtomicBool::new(false);
    for tables in [&large_of_three_pieces(folder.path()), &THREE_PIECES] {
        // The king on 19 may step in front of White's.
        let game = game("B:WK27:BK1,K19", "");
        assert_eq!(tables.verdict(&game, stop), Some(GameValue::Win));
        let routes = game.position().routes();
        let (value, best) = tables.best_among(game.position(), &routes).unwrap();
        assert_eq!((value, best.len()), (GameValue::Win, routes.len() - 2));
        for route in &routes {
            let is_blunder = ["19-23", "19-24"].contains(&route.to_string().as_str());
            let expected = if is_blunder { GameValue::Draw } else { GameValue::Win };
            assert_eq!(tables.verdict_of_move(&game, route, stop), Some(expected), "{route}");
        }
        assert_eq!(tables.verdict(&Game::new(Position::START), stop), None);
    }
}

#[test]
fn a_stopped_queue_starts_nothing_again_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    let queue = Queue::new(Home::caching_in(folder.path()));
    let all_rules = [Rules::International, Rules::Russian];
    for rules in all_rules.repeat(2) {
        assert!(queue.tables(rules).is_none());
    }
    assert_eq!(queue.status().orders, all_rules.map(|rules| Order { rules, pieces: 4 }));
    queue.stop();
    while !queue.status().orders.is_empty() {
        Waker::of_this_thread().wait();
    }
    for rules in all_rules {
        assert!(queue.tables(rules).is_none());
    }
    assert_eq!(queue.status(), Default::default());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
