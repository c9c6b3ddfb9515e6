//! `install.sh`, the two packages, and what they install.

use crate::support::{self, GAMES, XPEXESO, run};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const PROGRAMS: [&str; 7] = ["xpexeso", "xdamas", "damas", "xnogo", "nogo", "xflip", "flip"];
const PREFIX: &str = "/opt/my games";

struct Installed(TempDir);

impl Installed {
    fn new() -> Self {
        let stage = tempfile::tempdir().unwrap();
        let mut script = tool(concat!(env!("CARGO_MANIFEST_DIR"), "/install.sh"), &[]);
        script.env("BUILT", Path::new(XPEXESO).parent().unwrap());
        output(script.env("PREFIX", PREFIX).env("DESTDIR", stage.path()));
        Self(stage)
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(&PREFIX[1..]).join(file)
    }

    fn text(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap()
    }

    /// What a shell prints for a `script` that is run in the folder `share`.
    fn shell(&self, shell: &str, script: &str) -> String {
        let mut shell = tool(shell, &["-c", script]);
        output(shell.env("HOME", self.0.path()).current_dir(self.path("share")))
    }
}

fn tool(name: &str, arguments: &[&str]) -> Command {
    let mut command = support::command(name, arguments);
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command
}

#[track_caller]
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success() && output.stderr.is_empty(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The first words of the lines under the headings of `help` that end in `heading`.
fn listed<'a>(help: &'a str, heading: &str) -> Vec<&'a str> {
    let mut is_under = false;
    let lines = help.lines().filter(|line| {
        let is_indented = line.is_empty() || line.starts_with(' ');
        is_under = if is_indented { is_under } else { line.ends_with(heading) };
        is_under && is_indented && line.len() - line.trim_start().len() < 8
    });
    lines.filter_map(|line| line.split_whitespace().next()).collect()
}

#[test]
fn every_command_and_option_is_in_its_man_page_and_completions() {
    let installed = Installed::new();
    for program in PROGRAMS {
        let binary = installed.path(&format!("bin/{program}"));
        let help =
            |words: &[&str]| run(binary.to_str().unwrap(), &[words, &["-help"]].concat()).out;
        let page = installed.text(&format!("share/man/man6/{program}.6"));
        let is_item = |words: String| {
            page.lines().any(|line| line.starts_with(".It ") && format!("{line} ").contains(&words))
        };
        let mut helps = help(&[]);
        for command in listed(&helps.clone(), "Commands:") {
            assert!(is_item(format!(" Cm {command} ")), "man/{program}.6 lacks {command}");
            helps += &help(&[command]);
        }
        let bash = installed.text(&format!("share/bash-completion/completions/{program}"));
        let zsh = installed.text(&format!("share/zsh/site-functions/_{program}"));
        let fish = installed.text(&format!("share/fish/vendor_completions.d/{program}.fish"));
        let options = listed(&helps, "ptions:");
        assert!(options.contains(&"-seed"), "{helps}");
        for option in options {
            let name = option.strip_prefix('-').unwrap();
            assert!(is_item(format!(" Fl {name} ")), "man/{program}.6 lacks {option}");
            assert!(bash.split([' ', '"']).any(|word| word == option), "{option}");
            assert!(zsh.split(['\'', '*', ')', '=', '[']).any(|word| word == option), "{option}");
            assert!(fish.contains(&format!(" -o {name} ")), "{option}");
        }
    }
}

#[test]
fn bash_completes_commands_and_options_with_one_dash() {
    let installed = Installed::new();
    for (line, offer) in
        [("xpexeso -close", "-close-game"), ("damas en", "engine"), ("damas engine -le", "-level")]
    {
        let script = format!(
            "COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); set -- {line}
            . bash-completion/completions/$1
            _$1 $1 ${{COMP_WORDS[COMP_CWORD]}} ${{COMP_WORDS[COMP_CWORD - 1]}}; echo ${{COMPREPLY[*]}}"
        );
        assert_eq!(installed.shell("bash", &script).trim(), offer);
    }
}

#[test]
#[ignore = "needs mandoc"]
fn the_man_pages_pass_lint() {
    for program in PROGRAMS {
        let page = format!("{}/man/{program}.6", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(output(&mut tool("mandoc", &["-Tlint", &page])), "");
    }
}

#[test]
#[ignore = "needs desktop-file-validate"]
fn each_window_program_has_a_valid_desktop_entry_and_an_icon() {
    let installed = Installed::new();
    assert_eq!(installed.shell("sh", "desktop-file-validate applications/*"), "");
    for (binary, title) in GAMES {
        let program = binary.rsplit('/').next().unwrap();
        let entry = installed.text(&format!("share/applications/{program}.desktop"));
        let class = program[..2].to_uppercase() + &program[2..];
        let arguments = if entry.contains("MimeType=") { " %f" } else { "" };
        for line in [
            format!("Name={title}"),
            format!("Exec=\"{PREFIX}/bin/{program}\"{arguments}"),
            format!("Icon={program}"),
            format!("StartupWMClass={class}"),
        ] {
            assert!(entry.lines().any(|other| other == line), "{line}");
        }
        let icon = installed.text(&format!("share/icons/hicolor/scalable/apps/{program}.svg"));
        assert!(icon.contains("<svg"));
    }
}

#[test]
#[ignore = "needs update-mime-database and update-desktop-database"]
fn file_managers_learn_which_program_opens_which_file() {
    let prefix = tempfile::tempdir().unwrap();
    let share = prefix.path().join("share");
    let mut script = tool(concat!(env!("CARGO_MANIFEST_DIR"), "/install.sh"), &[]);
    script.env("BUILT", Path::new(XPEXESO).parent().unwrap());
    output(script.env("PREFIX", prefix.path()).env("XDG_DATA_HOME", &share));
    let endings = std::fs::read_to_string(share.join("mime/globs2")).unwrap();
    assert!(endings.contains(":application/x-draughts-pdn:*.pdn\n"), "{endings}");
    assert!(endings.contains(":application/x-nogo:*.nogo\n"), "{endings}");
    let openers = std::fs::read_to_string(share.join("applications/mimeinfo.cache")).unwrap();
    for line in ["x-draughts-pdn=xdamas", "x-go-sgf=xnogo", "x-nogo=xnogo"] {
        assert!(openers.contains(&format!("application/{line}.desktop;")), "{openers}");
    }
}

#[test]
fn the_debian_package_has_the_programs_where_debian_keeps_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut script = tool(concat!(env!("CARGO_MANIFEST_DIR"), "/debian.sh"), &[]);
    script.envs(std::env::vars_os()).env("BUILT", Path::new(XPEXESO).parent().unwrap());
    // The program under test is large, and packing it would take long.
    let built = script.env("DPKG_DEB_COMPRESSOR_TYPE", "none").arg(folder.path()).output().unwrap();
    assert!(built.status.success(), "{built:?}");
    let package = String::from_utf8(built.stdout).unwrap();
    let recommended = output(&mut tool("dpkg-deb", &["--field", package.trim(), "Recommends"]));
    assert!(recommended.contains("espeak-ng") && recommended.contains("libheif-examples"));

    let root = folder.path().join("root");
    output(tool("dpkg-deb", &["--extract", package.trim()]).arg(&root));
    for program in PROGRAMS {
        let path = root.join("usr/games").join(program);
        let help = output(&mut tool(path.to_str().unwrap(), &["-help"]));
        assert!(help.contains(&format!("Usage: {program} ")), "{help}");
        assert!(root.join(format!("usr/share/man/man6/{program}.6.gz")).exists());
        assert!(root.join(format!("usr/share/zsh/vendor-completions/_{program}")).exists());
    }
    let entry = std::fs::read_to_string(root.join("usr/share/applications/xdamas.desktop"));
    assert!(entry.unwrap().contains("Exec=\"/usr/games/xdamas\""));
}

#[test]
fn the_cargo_package_has_what_a_build_and_an_install_need_and_no_more() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["package", "--list", "--allow-dirty", "--locked", "--quiet"]);
    let list = output(cargo.current_dir(checkout));
    let files: Vec<&str> = list.lines().collect();

    let mut needed = Vec::from(["build.rs", "install.sh", "LICENSE"].map(PathBuf::from));
    for folder in ["desktop", "locales", "man", "models", "picsets", "src", "weights"] {
        needed.extend(files_under(checkout, Path::new(folder)));
    }
    for path in needed {
        let is_wanted = path != Path::new("weights/ancestor.bin");
        assert_eq!(files.contains(&path.to_str().unwrap()), is_wanted, "{path:?}");
    }
    let is_unwanted = |file: &&&str| file.starts_with("tests/") || file.starts_with("target/");
    assert_eq!(files.iter().find(is_unwanted), None);
}

/// The paths begin with `folder`, which is in `root`.
fn files_under(root: &Path, folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(root.join(folder)).unwrap() {
        let path = folder.join(entry.unwrap().file_name());
        if root.join(&path).is_dir() {
            files.extend(files_under(root, &path));
        } else {
            files.push(path);
        }
    }
    files
}
