package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

// A progress is one line on standard error, if that is a terminal. It is written
// by hand because a progress bar library's start-up would slow "podium solve".
type progress struct {
	terminal bool
	width    int // of the line on the screen
	shown    time.Time
}

func newProgress() *progress {
	return &progress{terminal: term.IsTerminal(int(os.Stderr.Fd()))}
}

func (p *progress) passed(done, runs int) {
	if time.Since(p.shown) <= 100*time.Millisecond {
		return
	}
	const length = 30
	done = min(done, runs)
	bar := strings.Repeat("=", length*done/runs)
	p.show(fmt.Sprintf("[%-*s] %s of %s passed", length, bar, words.Number(done), words.Count(runs, "run")))
}

func (p *progress) shrunk(f stress.Failure) {
	p.show(fmt.Sprintf("%s; shrinking, now %s (Ctrl-C takes that)", f.Kind, words.Count(len(f.Input), "byte")))
}

func (p *progress) clear() { p.show("") }

func (p *progress) show(line string) {
	if p.terminal && p.width+len(line) > 0 {
		fmt.Fprintf(os.Stderr, "\r%-*s\r", p.width, line)
	}
	p.width = len(line)
	p.shown = time.Now()
}
