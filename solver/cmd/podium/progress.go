package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

// A progress is one line on standard error, if that is a terminal. It is written
// by hand because a progress bar library's start-up would slow "podium solve".
type progress struct {
	mutex      sync.Mutex
	terminal   bool
	runs, done int
	width      int // of the line on the screen
	shown      time.Time
}

func newProgress(runs int) *progress {
	p := &progress{terminal: term.IsTerminal(int(os.Stderr.Fd())), runs: runs}
	p.show("starting the program")
	return p
}

func (p *progress) passed() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.done = min(p.done+1, p.runs); time.Since(p.shown) > 100*time.Millisecond {
		const length = 30
		bar := strings.Repeat("=", length*p.done/p.runs)
		p.show(fmt.Sprintf("[%-*s] %s of %s passed", length, bar, words.Number(p.done), words.Count(p.runs, "run")))
	}
}

func (p *progress) shrunk(f stress.Failure) {
	p.show(fmt.Sprintf("%s; shrinking, now %s (Ctrl-C takes that)", f.Kind, words.Count(len(f.Input), "byte")))
}

func (p *progress) clear() { p.show("") }

func (p *progress) show(line string) {
	if p.terminal {
		fmt.Fprintf(os.Stderr, "\r%-*s\r", p.width, line)
	}
	p.width, p.shown = len(line), time.Now()
}
