package picture

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/podium/podium/app/internal/job"
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
)

// A teacher is a drawing that can show how its answer is found.
type teacher interface {
	Steps() []problem.Step
	DrawStep(index int) Node
}

// stepTime is how long Play stays on a step: long enough to read its sentence.
const stepTime = 3 * time.Second

// A player goes through the steps of an algorithm.
type player struct {
	source  Source
	teacher teacher
	steps   []problem.Step
	code    []string // by line

	at      int
	playing bool
	moves   job.Revision // so that a timer from before a click does nothing
}

func newPlayer(t teacher, code string, source Source) *player {
	return &player{source: source, teacher: t, steps: t.Steps(), code: strings.Split(strings.TrimSpace(code), "\n")}
}

func (p *player) last() int { return len(p.steps) - 1 }

// goTo shows a step, and stops playing.
func (p *player) goTo(index int) {
	p.at = max(0, min(index, p.last()))
	p.playing = false
	p.moves.Advance()
}

func (p *player) togglePlay() {
	switch {
	case p.playing:
		p.goTo(p.at)
	case p.at == p.last():
		p.playFrom(0)
	default:
		p.playFrom(p.at + 1)
	}
}

func (p *player) playFrom(index int) {
	p.goTo(index)
	p.playing = p.at < p.last()
	if p.playing {
		p.source.Later(job.TagOf(&p.moves), stepTime, func() { p.playFrom(p.at + 1) })
	}
}

func (p *player) press(e Event) {
	switch e.Key() {
	case "ArrowLeft":
		p.goTo(p.at - 1)
	case "ArrowRight":
		p.goTo(p.at + 1)
	case "Home":
		p.goTo(0)
	case "End":
		p.goTo(p.last())
	default:
		return
	}
	e.PreventDefault()
}

func (p *player) slide(e Event) {
	if number, err := strconv.Atoi(e.Value()); err == nil {
		p.goTo(number - 1)
	}
}

func (p *player) draw() Node {
	step := p.steps[p.at]
	play := Say("Play")
	if p.playing {
		play = Say("Pause")
	}
	listing := Each(p.codeAround(step), func(_ int, line string) Node {
		if strings.Contains(line, step.Code) {
			return El("mark", Text(line+"\n"))
		}
		return El("span", Text(line+"\n"))
	})
	return El("div.player",
		El("div.transport", On("keydown", p.press),
			Action(LeftIcon, "Back", p.at > 0, func() { p.goTo(p.at - 1) }, Attr("id", "step-back"), Class("chip")),
			Action(RightIcon, "Next", p.at < p.last(), func() { p.goTo(p.at + 1) }, Attr("id", "step-next"), Class("solid")),
			Button(NoIcon, "", p.togglePlay, play, Attr("id", "step-play"), Class("chip")),
			El("input#step-slider", Attr("type", "range"), Int("min", 1), Int("max", len(p.steps)), Int("value", p.at+1),
				LabelSay("Step"), On("input", p.slide)),
			El("span.aside", Say("Step %d of %d", p.at+1, len(p.steps))),
		),
		El("p#step.box.offer", Attr("aria-live", "polite"), Sentence(step.Said)),
		El("pre.listing", Int("tabindex", 0), Role("region"), LabelSay("The solution in Python"), listing),
		El("div.scene", p.teacher.DrawStep(p.at)),
	)
}

// codeAround returns a few lines around that of a step, so that the sentence, the
// line and the picture share one screen.
func (p *player) codeAround(step problem.Step) []string {
	lines := window{size: 5, total: len(p.code)}
	lines.centre(slices.IndexFunc(p.code, func(line string) bool { return strings.Contains(line, step.Code) }))
	return p.code[lines.from:lines.to()]
}
