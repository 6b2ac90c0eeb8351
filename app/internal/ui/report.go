package ui

import (
	"errors"
	"fmt"
	"time"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/judge"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

// report tells how the last trial of the program went. One about older texts
// stays for the user to work from, but says so and has no status.
func report(d *state.Desk) Node {
	r := d.Trials.Report
	if r.Stage == 0 || d.Code.Text().Blank() {
		return El("div#report")
	}
	var status, tone string
	var body Parts
	switch {
	case r.Stage.UnderWay():
		status, body = "running", progress(r)
	case r.Stage == program.Passed:
		status, tone, body = "passed", "good", pass(r)
	case r.Stage == program.Failed:
		status, tone, body = "failed", "bad", failure(d, r)
	case r.Stage == program.Stopped:
		body = Parts{headline(CrossIcon, "Stopped"), triedSoFar(r)}
	default:
		status, tone, body = "error", "warn", trouble(r)
	}
	old := !d.Trials.Current() && r.Stage != program.Stopped
	if old {
		status, tone = "", "old"
	}
	return El("div#report.box", Attr("data-status", status), Class(tone),
		If(old, El("p.aside", Text("This is from before your last change."))),
		body,
		If(!r.Stage.UnderWay(), El("div.findings", diagnostics(d, r.Diagnostics),
			printed("Standard error", r.Outcome.Stderr, !r.Search), printed("The compiler's own words", r.Log, false))),
	)
}

func headline(icon Icon, text string) Node {
	return El("strong.headline", Role("status"), icon, Text(text))
}

func progress(r program.Report) Parts {
	var title, detail string
	var done, total int
	switch {
	case r.Stage == program.Loading && r.Received < r.Total:
		title = fmt.Sprintf("Downloading %s, only this once…", r.Language.Title())
		detail = fmt.Sprintf("%s of %s", byteSize(r.Received), byteSize(r.Total))
		done, total = r.Received, r.Total
	case r.Stage == program.Loading:
		title = fmt.Sprintf("Starting %s…", r.Language.Title())
	case r.Stage == program.Building:
		title = "Compiling…"
	case r.Stage == program.Running && r.Search:
		title = "Looking for a failing input…"
		detail = fmt.Sprintf("Tests passed so far: %s, up to n = %s.", words.Number(r.Tally.Runs), words.Number(r.Tally.Largest))
		done, total = r.Tally.Runs, stress.DefaultRuns
	case r.Stage == program.Running:
		title = "Running…"
	case r.Stage == program.Shrinking:
		title = "Found one. Making it smaller…"
		detail = fmt.Sprintf("It is down to %s.", byteSize(len(r.Failure.Input)))
	case r.Stage == program.Scoring:
		title = "Working out the score…"
	default:
		title = "Checking for bad indexes and overflows…"
	}
	bar := El("progress", Label(title))
	if total > 0 {
		bar = El("div", El("progress", Label(title), Int("max", total), Attr("value", fmt.Sprint(done))))
	}
	return Parts{headline(NoIcon, title), bar, If(detail != "", El("p.aside", Text(detail)))}
}

func pass(r program.Report) Parts {
	checked := If(r.Checked, El("p.aside", Text("A second, checked build found no index out of range.")))
	if r.Language != program.Python && !r.Checked {
		checked = El("p.aside", Text("The check for indexes out of range could not be finished."))
	}
	if !r.Search {
		return Parts{headline(TickIcon, "Right on this input"), took(r), checked}
	}
	return Parts{
		headline(TickIcon, "No bug found"),
		El("p", Textf("It passed %s tests: the samples, and generated tests of every shape up to n = %s. The slowest took %s; the page allows %s.",
			words.Number(r.Tally.Runs), words.Number(r.Tally.Largest), duration(r.Tally.Slowest), duration(r.TimeLimit))),
		If(r.Earlier > 0, El("p", Text("Every input that failed before now passes."))),
		checked,
		score(r),
	}
}

// score is what podium judge would give, but for the page's longer time limit.
func score(r program.Report) Node {
	if r.Score == nil {
		return Node{}
	}
	var subtasks Parts
	if len(r.Score.Subtasks) > 1 {
		subtasks = Each(r.Score.Subtasks, func(i int, s judge.Result) Node {
			icon, name := CrossIcon, fmt.Sprintf("Subtask %d, for %d points: failed", i+1, s.Points)
			if s.Passed {
				icon, name = TickIcon, fmt.Sprintf("Subtask %d, for %d points: passed", i+1, s.Points)
			}
			return El("span.subtask", ClassIf(s.Passed, "earned"), Role("img"), Label(name), Attr("title", name), icon, Textf("n ≤ %s", words.Number(s.MaxSize)))
		})
	}
	total := Textf("Score: %d of 100", r.Score.Points)
	if r.Failure != nil && r.Score.Failure == nil {
		total = "Score: 100 of 100, because the fixed tests miss this bug"
	}
	return El("p#score.chips", El("strong", total), subtasks)
}

func mistake(m *problem.Mistake) Node {
	if m == nil {
		return Node{}
	}
	return El("p#mistake", El("strong", Textf("This looks like: %s.", words.Lower(m.Name))), Text(" "+m.Why))
}

func failure(d *state.Desk, r program.Report) Parts {
	f := r.Failure
	title, reason := failureTitle(f.Kind), Text(words.Sentence(f.Reason))
	if f.RightUpTo > 0 {
		title = "Too slow"
		reason = Textf("It is right on small tests, up to n = %s, but too slow from about n = %s.", words.Number(f.RightUpTo), words.Number(f.Recipe.Size))
	}
	if f.Kind == stress.Crash && f.Reason == f.Why && len(r.Diagnostics) > 0 {
		reason = "" // the diagnostics say more
	}
	parts := Parts{headline(CrossIcon, title), If(reason != "", El("p", reason)), mistake(r.Mistake), score(r)}
	if f.Unsteady {
		parts = append(parts, El("p", Text("This does not happen every time. Look for random numbers, the clock, or a variable that is never set.")))
	}
	if f.Kind == stress.Timeout {
		parts = append(parts, El("p.aside", Textf("A browser is slower than a judge, so the page allows %s: %d times the contest's limit.",
			duration(r.TimeLimit), program.TimeMargin)))
	}
	if f.Kind == stress.WrongFormat && f.Output == "" {
		parts = append(parts, El("p", Text("The program printed nothing. If it opens files with freopen, take that out or put it under #ifndef ONLINE_JUDGE.")))
	}
	switch {
	case !r.Search && d.Problem.Validate(f.Input) != nil:
		return append(parts, took(r), El("p", Text("This input is outside the contest's limits, so a judge would never try it.")))
	case !r.Search:
		return append(parts, took(r))
	case !d.Trials.FailureShown():
		return append(parts, Button(NoIcon, "Show the failing input again", d.Trials.ShowFailure, Class("chip")))
	}
	return append(parts, El("p.aside", Text("The failing input is now in Input, and what the program printed is in Your output. Undo brings back what was there.")),
		Button(NoIcon, "See the input and the picture", d.RevealInput, Attr("id", "see-picture"), Class("chip")))
}

func failureTitle(kind stress.Kind) string {
	switch kind {
	case stress.WrongFormat:
		return "Wrong output format"
	case stress.Crash:
		return "Runtime error"
	case stress.Timeout:
		return "Time limit exceeded"
	case stress.Flood:
		return "Endless output"
	case stress.OutOfMemory:
		return "Memory limit exceeded"
	}
	return "Wrong answer"
}

func trouble(r program.Report) Parts {
	switch {
	case r.Stage == program.Invalid:
		return Parts{headline(WarnIcon, fmt.Sprintf("This does not compile as %s", r.Language.Title()))}
	case r.Stage == program.Beyond:
		return Parts{headline(WarnIcon, "The page cannot run this program"),
			El("p", Text("That is a limit of the page, and no fault of yours. The command podium stress can test it on your own computer.")),
			triedSoFar(r)}
	case errors.Is(r.Err, program.ErrNotInstalled):
		return Parts{headline(WarnIcon, "Programs cannot run here"),
			El("p", Text("This copy of Podium was built without npm, so it has no compilers. Install Node.js and npm, and then type make run again."))}
	case r.Stage == program.NotLoaded:
		return Parts{headline(WarnIcon, fmt.Sprintf("%s could not be loaded", r.Language.Title())),
			El("p", Text("Check your connection, and press the button again. What has arrived is kept.")), El("p.aside", Text(r.Err.Error()))}
	}
	return Parts{headline(WarnIcon, "Our failure, not yours"), El("p", Text(r.Err.Error()))}
}

func triedSoFar(r program.Report) Node {
	return If(r.Tally.Runs > 0,
		El("p", Textf("Tests passed so far: %s, up to n = %s.", words.Number(r.Tally.Runs), words.Number(r.Tally.Largest))))
}

func took(r program.Report) Node {
	return El("p.aside", Textf("It took %s.", duration(r.Outcome.Time)))
}

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%d ms", max(1, d.Milliseconds()))
	}
	return fmt.Sprintf("%.3g s", d.Round(100*time.Millisecond).Seconds())
}

// diagnostics lists the first few. A click goes to the line.
func diagnostics(d *state.Desk, all []program.Diagnostic) Node {
	const most = 5
	return If(len(all) > 0, El("ul.diagnostics", Each(all[:min(len(all), most)], func(_ int, one program.Diagnostic) Node {
		text := El("span", Text(one.Sentence()))
		if one.Line > 0 {
			text = El("button.place", Attr("type", "button"), OnClick(func() { d.PointAtLine(one.Line) }), Textf("Line %d: %s.", one.Line, one.Message()))
		}
		return El("li", ClassIf(one.Warning, "warning"), text)
	})))
}

// printed shows what a program or a compiler wrote.
func printed(title, text string, open bool) Node {
	return If(text != "", El("details", Bool("open", open), El("summary", Text(title)), El("pre", Int("tabindex", 0), Text(text))))
}
