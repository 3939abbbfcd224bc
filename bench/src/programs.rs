//! The programs that are timed, and how each is asked for a job.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    Solve,
    /// A peer is asked to count to two.
    Check,
    Count(u64),
    Rate,
    Explain,
    Canon,
    Convert,
    Totals,
    Generate(usize),
}

impl Job {
    /// As ninefold is asked for it.
    pub fn words(self) -> String {
        match self {
            Self::Solve => "solve".to_owned(),
            Self::Check => "check".to_owned(),
            Self::Count(limit) => format!("count --limit {limit}"),
            Self::Explain => "explain".to_owned(),
            Self::Rate => "rate".to_owned(),
            Self::Canon => "canon".to_owned(),
            Self::Convert => "convert".to_owned(),
            Self::Totals => "trace --summary --format json".to_owned(),
            Self::Generate(count) => format!("generate --seed 1 -n {count}"),
        }
    }
}

/// A command line, ready to run.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub command: Vec<String>,
    pub cores: usize,
    /// A peer may decline a job, where ninefold may not.
    pub is_peer: bool,
}

impl Entrant {
    fn ours(name: &str, program: &Path) -> Self {
        Self { name: name.to_owned(), command: vec![program.display().to_string()], cores: 1, is_peer: false }
    }

    /// Adds arguments that are separated by spaces.
    pub fn with(mut self, arguments: &str) -> Self {
        self.command.extend(arguments.split_whitespace().map(str::to_owned));
        self
    }

    /// The same job for another build of ninefold, or for the examples that were built with it.
    pub fn as_release(&self, program: &Path) -> Self {
        let (mut release, ours) = (self.clone().named("release"), Path::new(&self.command[0]));
        let is_example = ours.parent().is_some_and(|folder| folder.ends_with("examples"));
        let program = match ours.file_name() {
            Some(name) if is_example => program.with_file_name("examples").join(name),
            _ => program.to_owned(),
        };
        release.command[0] = program.display().to_string();
        release
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }
}

pub struct Programs {
    release: PathBuf,
    peers: Vec<Entrant>,
}

impl Programs {
    /// Builds ninefold as its users get it, and the `sudoku` crate at its best.
    pub fn build(other_peers: &[String]) -> Result<Self> {
        let bench = Path::new(env!("CARGO_MANIFEST_DIR"));
        let release = build(&bench.join(".."), "", &["--bins", "--examples"])?;
        let peer = build(&bench.join("sudoku-peer"), "-C target-cpu=native", &[])?.join("sudoku-peer");
        let mut peers = vec![Entrant { is_peer: true, ..Entrant::ours("sudoku", &peer) }];
        for peer in other_peers {
            let (name, command) = peer.split_once('=').context("a peer is given as NAME=COMMAND")?;
            peers.push(Entrant { name: name.to_owned(), command: shell_words::split(command)?, ..peers[0].clone() });
        }
        Ok(Self { release, peers })
    }

    pub fn ninefold(&self, job: Job, threads: usize) -> Entrant {
        Entrant { cores: threads, ..self.ninefold_by_default(job) }.with(&format!("--threads {threads}"))
    }

    /// Without `--threads`, so on every core.
    pub fn ninefold_by_default(&self, job: Job) -> Entrant {
        Entrant { cores: usize::MAX, ..Entrant::ours("ninefold", &self.release.join("ninefold")) }.with(&job.words())
    }

    pub fn one_at_a_time(&self) -> Entrant {
        Entrant::ours("library", &self.release.join("examples/one_at_a_time"))
    }

    pub fn in_batches(&self, size: usize) -> Entrant {
        Entrant::ours("library", &self.release.join("examples/in_batches")).with(&size.to_string())
    }

    /// The C example that does the same as [`Programs::one_at_a_time`].
    pub fn c_example(&self) -> Result<Entrant> {
        let (root, program) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), self.release.join("examples/lines"));
        let library = build(&root, "", &["--package", "ninefold-c"])?.join("libninefold.a");
        let mut compiler = Command::new("cc");
        compiler.args(["-O2", "-I", "crates/c/include", "crates/c/examples/lines.c"]).arg(library).current_dir(root);
        ensure!(
            compiler.args(["-lm", "-lpthread", "-o"]).arg(&program).status()?.success(),
            "cannot build the C example"
        );
        Ok(Entrant::ours("C", &program))
    }

    pub fn judge(&self) -> Entrant {
        Entrant::ours("judge.rs", &self.release.join("examples/judge"))
    }

    pub fn bare_loop(&self) -> Entrant {
        Entrant::ours("bare loop", &self.release.join("examples/bare_loop"))
    }

    pub fn self_timed_peers(&self, job: &str) -> impl Iterator<Item = Entrant> {
        self.peers.iter().map(move |peer| peer.clone().with(job))
    }

    pub fn peers(&self, job: Job) -> impl Iterator<Item = Entrant> {
        let arguments = match job {
            Job::Solve | Job::Rate | Job::Explain | Job::Canon | Job::Convert | Job::Totals => job.words(),
            Job::Generate(count) => format!("generate {count}"),
            Job::Check => "count 2".to_owned(),
            Job::Count(limit) => format!("count {limit}"),
        };
        self.peers.iter().map(move |peer| peer.clone().with(&arguments))
    }
}

fn build(workspace: &Path, flags: &str, targets: &[&str]) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--release", "--target-dir", "target"]).args(targets).current_dir(workspace);
    // Even an empty value would replace the flags of the project's own configuration.
    if flags.is_empty() {
        cargo.env_remove("RUSTFLAGS");
    } else {
        cargo.env("RUSTFLAGS", flags);
    }
    ensure!(cargo.status()?.success(), "cannot build {}", workspace.display());
    Ok(workspace.join("target/release"))
}
