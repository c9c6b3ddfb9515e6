//! Pexeso on a folder of photographs as people have them.

use crate::support::{Desktop, Running, XPEXESO, command, field};
use image::{ImageFormat, Rgb, RgbImage};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use xkeysym::Keysym;

fn photo(path: &Path, format: ImageFormat, hue: u8) {
    let picture = RgbImage::from_fn(96, 64, |x, y| Rgb([hue, 2 * x as u8, 3 * y as u8]));
    picture.save_with_format(path, format).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_on_mixed_photos_is_played_out_after_their_folder_has_gone_and_come_back() {
    let (desktop, home) = (Desktop::start(), tempfile::tempdir().unwrap());
    let [folder, away] =
        [&b"l\xe9to"[..], b"away"].map(|name| home.path().join(OsStr::from_bytes(name)));
    fs::create_dir(&folder).unwrap();
    photo(&folder.join(OsStr::from_bytes(b"mo\xf8e.jpg")), ImageFormat::Jpeg, 0);
    photo(&folder.join("hill.webp"), ImageFormat::WebP, 120);
    photo(&folder.join("cat"), ImageFormat::Gif, 240);
    fs::copy(folder.join("hill.webp"), folder.join("hill (1).webp")).unwrap();
    fs::write(folder.join("torn.jpg"), b"\xff\xd8\xff\xe0").unwrap();
    let start = |options: &[&OsStr]| {
        let mut command =
            command(XPEXESO, &["-log", "-", "-players", "@Bot", "-t1", "0", "-t2", "0"]);
        Running::start(command.args(options).env("DISPLAY", &desktop.name).env("HOME", home.path()))
    };
    let game = start(&["-t3".as_ref(), "9999".as_ref(), "-set".as_ref(), folder.as_ref()]);
    assert_eq!(field(&game.line(), "cards"), "3x2");
    assert!(game.line().starts_with("move 1 "));
    let quit = |mut game: Running| {
        desktop.send_protocol(desktop.window("Pexeso"), "WM_DELETE_WINDOW");
        assert_eq!(game.exit_code(), Some(0));
        desktop.wait_until_closed("Pexeso");
    };
    quit(game);

    fs::rename(&folder, &away).unwrap();
    let game = start(&["-t3".as_ref(), "9999".as_ref()]);
    assert!(game.line().contains("Animals") && game.line().starts_with("move 1 "));
    quit(game);

    fs::rename(&away, &folder).unwrap();
    let game = start(&["-t3".as_ref(), "0".as_ref()]);
    desktop.point(desktop.window("Resume"), (1, 1));
    desktop.press(&[Keysym::Return]);
    let end = std::iter::repeat_with(|| game.line()).find(|line| line.starts_with("end ")).unwrap();
    assert_eq!(field(&end, "@Bot"), "3");
}

#[test]
#[ignore = "needs heif-enc"]
fn heic_is_read_through_libheif_or_the_package_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (source, path) = (folder.path().join("sea.png"), std::env::var("PATH").unwrap());
    photo(&source, ImageFormat::Png, 0);
    let mut encoder = command("heif-enc", &["sea.png", "-o", "./-o sea.heic"]);
    assert!(
        encoder.env("PATH", &path).current_dir(folder.path()).output().unwrap().status.success()
    );
    photo(&source, ImageFormat::Png, 200);
    for (path, faces) in [(path.as_str(), "\t2\n"), ("/nowhere", "\t1\n")] {
        let mut listing = command(XPEXESO, &["-listsets", "-set", folder.path().to_str().unwrap()]);
        let output = listing.env("PATH", path).output().unwrap();
        let warning = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && output.stdout.ends_with(faces.as_bytes()), "{output:?}");
        assert_eq!(
            warning.contains("-o sea.heic") && warning.contains("libheif-examples"),
            path == "/nowhere"
        );
    }
}
