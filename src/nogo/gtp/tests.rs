use super::*;
use crate::mutation::fuzz;
use crate::nogo::opponent;

#[test]
fn a_session_follows_the_protocol() {
    let mut gtp = Gtp::new(
        Strength { level: opponent::Level::Two, milliseconds: 1000 },
        Rules::FIRST_CAPTURE,
        1,
    );
    let file = tempfile::Builder::new().suffix("A.sgf").tempfile().unwrap();
    std::fs::write(&file, "(;SZ[4]RU[Capture 2];B[bd];W[ad];B[dd])").unwrap();
    assert_eq!(gtp.answer("  # only a comment"), None);
    for (command, response) in [
        ("7 protocol_version", "=7 2"),
        ("known_command genmove", "= true"),
        ("dance", "? unknown command"),
        ("boardsize 26", "? unacceptable size"),
        ("boardsize\t9 # small", "= "),
        ("undo", "? cannot undo"),
        ("play white J1", "= "),
        ("play B h1", "= "),
        ("play w j1", "? illegal move"),
        ("play w PASS", "= "),
        ("play w a0", "? illegal move"),
        ("play w i1", "? syntax error"),
        ("genmove b", "= J2"),
        ("final_score", "= B+1"),
        ("genmove w", "= resign"),
        ("undo", "= "),
        ("final_score", "? cannot score"),
        ("fixed_handicap 2", "? board not empty"),
        ("boardsize 19", "= "),
        ("fixed_handicap 10", "? invalid number of stones"),
        ("fixed_handicap 7", "= K10 D4 Q16 D16 Q4 D10 Q10"),
        ("undo", "? cannot undo"),
        ("boardsize 7", "= "),
        ("set_free_handicap c3 c3", "? bad vertex list"),
        ("place_free_handicap 9", "= C3 E5 C5 E3"),
        ("time_left b 10", "? syntax error"),
        ("loadsgf /none", "? cannot load file"),
        (&format!("loadsgf {} 3", file.path().display()), "= black"),
        ("play b a2", "= "),
        ("final_score", "? cannot score"),
        ("showboard", "= \n....\n....\n0...\n.0.."),
    ] {
        assert_eq!(gtp.answer(command).unwrap(), format!("{response}\n\n"), "{command}");
    }
}

#[test]
fn fuzzed_sessions_get_one_response_a_command() {
    let session = "1 boardsize 4\nplay b a1\nplay w a2 # c\ngenmove w\nshowboard\nundo\n\
            komi 6.5\nplay white B1\nfinal_score\ngenmove b\nclear_board\nknown_command quit\ntime_settings 9 5 2\ntime_left w 3 1\nfixed_handicap 4\nset_free_handicap a1 b2";
    fuzz(&[session], |text| {
        let mut gtp = Gtp::new(
            Strength { level: opponent::Level::Two, milliseconds: 1000 },
            Rules::FIRST_CAPTURE,
            1,
        );
        for response in text.lines().filter_map(|line| gtp.answer(line)) {
            assert!(response.starts_with(['=', '?']));
            assert_eq!(response.find("\n\n"), Some(response.len() - 2));
        }
    });
}

#[test]
fn a_pipe_is_refused_and_not_waited_for() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("game.sgf");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let strength = Strength { level: opponent::Level::Two, milliseconds: 1000 };
        let mut gtp = Gtp::new(strength, Rules::FIRST_CAPTURE, 1);
        sender.send(gtp.answer(&format!("loadsgf {}", pipe.display())))
    });
    let answer = answers.recv_timeout(Duration::from_secs(30)).unwrap();
    assert_eq!(answer.unwrap(), "? cannot load file\n\n");
}

#[test]
fn a_counted_game_has_komi_a_score_and_dead_stones() {
    let strength = Strength { level: opponent::Level::Two, milliseconds: 60_000 };
    let mut gtp = Gtp::new(strength, Rules::Counted(Komi::USUAL), 1);
    let file = tempfile::Builder::new().suffix(".sgf").tempfile().unwrap();
    std::fs::write(&file, "(;SZ[5]KM[1]AB[ca:ce][ab]AW[da:de][aa])").unwrap();
    for (command, response) in [
        (&*format!("loadsgf {}", file.path().display()), "= black"),
        ("final_score", "= B+4"),
        ("komi 6.5", "= "),
        ("komi 1e9", "? unacceptable komi"),
        ("final_score", "= W+1.5"),
        ("final_status_list dead", "= A5"),
        ("final_status_list alive", "= C5 C4 C3 C2 C1\nD5 D4 D3 D2 D1\nA4"),
        ("final_status_list odd", "? syntax error"),
        ("play b b5", "= "),
        ("play w a5", "? illegal move"),
        ("play w pass", "= "),
        ("genmove b", "= pass"),
        ("genmove w", "= pass"),
        ("boardsize 19", "= "),
        ("final_score", "= W+6.5"),
        ("genmove b", "? a counted game is played on boards up to 9x9"),
    ] {
        assert_eq!(gtp.answer(command).unwrap(), format!("{response}\n\n"), "{command}");
    }
}
