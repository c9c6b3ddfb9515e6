//! Pexeso on a folder of photographs as people have them.

use crate::support::{Desktop, Running, Shot, XPEXESO, command, field, is_near, wait_for};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use rustix::process::Signal;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use xkeysym::Keysym;

fn photo(path: &Path, format: ImageFormat, hue: u8) {
    let picture = RgbImage::from_fn(96, 64, |x, y| Rgb([hue, 2 * x as u8, 3 * y as u8]));
    picture.save_with_format(path, format).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_on_mixed_photos_is_played_out_after_their_folder_has_gone_and_come_back() {
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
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
    let game = start(&["-players".as_ref(), "Ann".as_ref()]);
    assert!(game.line().contains("Animals"));
    quit(game);

    fs::rename(&away, &folder).unwrap();
    let game = start(&["-t3".as_ref(), "0".as_ref()]);
    desktop.enter(desktop.window("Resume"));
    desktop.press(&[Keysym::Return]);
    let end = std::iter::repeat_with(|| game.line()).find(|line| line.starts_with("end ")).unwrap();
    assert_eq!(field(&end, "@Bot"), "3");
}

#[test]
#[ignore = "needs Xvfb"]
#[cfg(target_os = "linux")]
fn drawings_are_still_painted_after_the_program_has_been_replaced() {
    const BLUE: u32 = 0x0000ff;
    let desktop = Desktop::start();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("xpexeso");
    fs::hard_link(XPEXESO, &program).unwrap();
    let album = folder.path().join("album");
    fs::create_dir(&album).unwrap();
    // The stripe is too fine for the small picture that stands in when no painter can be started.
    let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">
        <rect width="256" height="256" fill="yellow"/>
        <rect x="128" width="1" height="256" fill="blue" shape-rendering="crispEdges"/></svg>"#;
    fs::write(album.join("stripe.svg"), drawing).unwrap();
    let options = ["-set", album.to_str().unwrap(), "-players", "Eva"];
    let _game = desktop.launch(program.to_str().unwrap(), &options);
    let window = desktop.window("Pexeso");
    desktop.bare_felt(window);

    fs::remove_file(&program).unwrap();
    fs::write(&program, "another release").unwrap();
    desktop.enter(window);
    desktop.press(&[Keysym::space]);
    desktop.wait_until(window, "the stripe", |shot| shot.pixels.contains(&BLUE));
}

#[test]
#[ignore = "needs heif-enc"]
fn heic_is_read_through_libheif_or_the_package_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("sea.png");
    let path = std::env::var("PATH").unwrap();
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

#[test]
fn a_heic_photo_that_the_converter_has_turned_is_not_turned_again() {
    const RED: [u8; 3] = [220, 0, 0];
    const BLUE: [u8; 3] = [0, 0, 220];
    /// One tag, which asks for a quarter turn.
    const EXIF: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    // This is what libheif 1.15 makes of a phone's photo: upright pixels, and the old note.
    let upright = RgbImage::from_fn(64, 64, |_, y| Rgb(if y < 32 { RED } else { BLUE }));
    let mut encoder = JpegEncoder::new(fs::File::create(path("converted.jpg")).unwrap());
    encoder.set_exif_metadata(EXIF.to_vec()).unwrap();
    upright.write_with_encoder(encoder).unwrap();
    let script = format!("#!/bin/sh\n/bin/cp '{}' \"$4\"\n", path("converted.jpg").display());
    fs::write(path("heif-dec"), script).unwrap();
    fs::set_permissions(path("heif-dec"), fs::Permissions::from_mode(0o755)).unwrap();
    for name in ["back.heic", "face.heic"] {
        fs::write(path(name), b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").unwrap();
    }
    fs::write(path("list"), "> Phone . back.heic\n").unwrap();

    let mut game = command(XPEXESO, &["-set", "list", "-cards", "2x1", "-screenshot", "shot.png"]);
    let output = game.current_dir(folder.path()).env("PATH", folder.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let shot = Shot::open(&path("shot.png"));
    let middle_of = |[red, green, blue]: [u8; 3]| {
        let color = u32::from_be_bytes([0, red, green, blue]);
        shot.patches(|pixel| is_near(pixel, color, 19))[0].centre()
    };
    let (red_x, red_y) = middle_of(RED);
    let (blue_x, blue_y) = middle_of(BLUE);
    assert!(red_x.abs_diff(blue_x) < 5 && red_y + 10 < blue_y);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_during_a_long_save_leaves_no_scratch_folder() {
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("class");
    fs::create_dir(&folder).unwrap();
    photo(&folder.join("one.png"), ImageFormat::Png, 0);
    fs::write(folder.join("pairs.csv"), "one.png,one.png\n".repeat(4000)).unwrap();
    let mut command = command(XPEXESO, &["-set", folder.to_str().unwrap()]);
    let mut game = Running::start(command.env("DISPLAY", &desktop.name).env("HOME", home.path()));
    desktop.enter(desktop.window("Pexeso"));
    desktop.press(&[Keysym::Control_L, Keysym::e]);
    desktop.click_label(desktop.window("Make a set"), "Save");
    let sets = home.path().join(".local/share/xparlor/sets");
    wait_for("the scratch folder", || sets.read_dir().ok()?.next()?.ok());
    game.signal(Signal::TERM);
    game.exit_code();
    assert_eq!(sets.read_dir().unwrap().count(), 0);
}
