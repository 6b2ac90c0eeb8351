package ui

import (
	"errors"
	"fmt"
	"time"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/judge"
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
		status = "running"
		body = progress(r)
	case r.Stage == program.Passed:
		status, tone = "passed", "good"
		body = pass(r)
	case r.Stage == program.Failed:
		status, tone = "failed", "bad"
		body = failure(d, r)
	case r.Stage == program.Stopped:
		body = Parts{headline(CrossIcon, Say("Stopped")), triedSoFar(r)}
	default:
		status, tone = "error", "warn"
		body = trouble(r)
	}
	old := !d.Trials.Current() && r.Stage != program.Stopped
	if old {
		status, tone = "", "old"
	}
	return El("div#report.box", Attr("data-status", status), Class(tone),
		If(old, El("p.aside", Say("This is from before your last change."))),
		body,
		If(!r.Stage.UnderWay(), El("div.findings", diagnostics(d, r.Diagnostics),
			printed("Standard error", r.Outcome.Stderr, !r.Search), printed("The compiler's own words", r.Log, false))),
	)
}

func headline(icon Icon, text Text) Node {
	return El("strong.headline", Role("status"), icon, text)
}

func progress(r program.Report) Parts {
	var title, detail Text
	var done, total int
	switch {
	case r.Stage == program.Loading && r.Received < r.Total:
		title = Say("Downloading %s, only this once…", r.Language.Title())
		detail = Say("%s of %s", byteSize(r.Received), byteSize(r.Total))
		done, total = r.Received, r.Total
	case r.Stage == program.Loading:
		title = Say("Starting %s…", r.Language.Title())
	case r.Stage == program.Building:
		title = Say("Compiling…")
	case r.Stage == program.Running && r.Search:
		title = Say("Looking for a failing input…")
		detail = Say("Tests passed so far: %s, up to n = %s.", words.Number(r.Tally.Runs), words.Number(r.Tally.Largest))
		done, total = r.Tally.Runs, stress.DefaultRuns
	case r.Stage == program.Running:
		title = Say("Running…")
	case r.Stage == program.Shrinking:
		title = Say("Found one. Making it smaller…")
		detail = Say("It is down to %s.", byteSize(len(r.Failure.Input)))
	case r.Stage == program.Scoring:
		title = Say("Working out the score…")
	default:
		title = Say("Checking for bad indexes and overflows…")
	}
	bar := El("progress", Label(title))
	if total > 0 {
		bar = El("div", El("progress", Label(title), Int("max", total), Attr("value", fmt.Sprint(done))))
	}
	return Parts{headline(NoIcon, title), bar, If(detail != "", El("p.aside", detail))}
}

func pass(r program.Report) Parts {
	checked := If(r.Checked, El("p.aside", Say("A second, checked build found no index out of range.")))
	if r.Language != program.Python && !r.Checked {
		checked = El("p.aside", Say("The check for indexes out of range could not be finished."))
	}
	if !r.Search {
		return Parts{headline(TickIcon, Say("Right on this input")), took(r), checked}
	}
	return Parts{
		headline(TickIcon, Say("No bug found")),
		El("p", Say("It passed %s tests: the samples, and generated tests of every shape up to n = %s. The slowest took %s; the page allows %s.",
			words.Number(r.Tally.Runs), words.Number(r.Tally.Largest), duration(r.Tally.Slowest), duration(r.TimeLimit))),
		If(r.Earlier > 0, El("p", Say("Every input that failed before now passes."))),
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
			icon, name := CrossIcon, Say("Subtask %d, for %d points: failed", i+1, s.Points)
			if s.Passed {
				icon, name = TickIcon, Say("Subtask %d, for %d points: passed", i+1, s.Points)
			}
			return El("span.subtask", ClassIf(s.Passed, "earned"), Role("img"), Label(name), Attr("title", string(name)),
				icon, Say("n ≤ %s", words.Number(s.MaxSize)))
		})
	}
	total := Say("Score: %d of 100", r.Score.Points)
	if r.Failure != nil && r.Score.Failure == nil {
		total = Say("Score: 100 of 100, because the fixed tests miss this bug")
	}
	return El("p#score.chips", El("strong", total), subtasks)
}

func failure(d *state.Desk, r program.Report) Parts {
	f := r.Failure
	title, reason := failureTitle(f.Kind), Sentence(tactful(d, f.Said, f.Hint))
	if f.RightUpTo > 0 {
		title = Say("Too slow")
		reason = Say("It is right on small tests, up to n = %s, but too slow from about n = %s.",
			words.Number(f.RightUpTo), words.Number(f.Recipe.Size))
	}
	if f.Kind == stress.Crash && f.Said == program.Stopping() && len(r.Diagnostics) > 0 {
		reason = "" // the diagnostics say more
	}
	parts := Parts{
		headline(CrossIcon, title),
		If(reason != "", El("p", reason)),
		If(!d.Lesson.Hidden, mistake(r.Mistake, "This looks like: %s.")),
		score(r),
	}
	if f.Unsteady {
		parts = append(parts, El("p", Say("This does not happen every time. Look for random numbers, the clock, or a variable that is never set.")))
	}
	if f.Kind == stress.Timeout {
		parts = append(parts, El("p.aside", Say("A browser is slower than a judge, so the page allows %s: %d times the contest's limit.",
			duration(r.TimeLimit), program.TimeMargin)))
	}
	if f.Kind == stress.WrongFormat && f.Output == "" {
		parts = append(parts, El("p", Say("The program printed nothing. If it opens files with freopen, take that out or put it under #ifndef ONLINE_JUDGE.")))
	}
	switch {
	case !r.Search && d.Problem.Validate(f.Input) != nil:
		return append(parts, took(r), El("p", Say("This input is outside the contest's limits, so a judge would never try it.")))
	case !r.Search:
		return append(parts, took(r))
	case !d.Trials.FailureShown():
		return append(parts, Button(NoIcon, "Show the failing input again", d.Trials.ShowFailure, Class("chip")))
	}
	return append(parts,
		El("p.aside", Say("The failing input is now in Input, and what the program printed is in Your output. Undo brings back what was there.")),
		Button(NoIcon, "See the input and the picture", d.RevealInput, Attr("id", "see-picture"), Class("chip")))
}

func failureTitle(kind stress.Kind) Text {
	switch kind {
	case stress.WrongFormat:
		return Say("Wrong output format")
	case stress.Crash:
		return Say("Runtime error")
	case stress.Timeout:
		return Say("Time limit exceeded")
	case stress.Flood:
		return Say("Endless output")
	case stress.OutOfMemory:
		return Say("Memory limit exceeded")
	}
	return Say("Wrong answer")
}

func trouble(r program.Report) Parts {
	switch {
	case r.Stage == program.Invalid:
		return Parts{headline(WarnIcon, Say("This does not compile as %s", r.Language.Title()))}
	case r.Stage == program.Beyond:
		return Parts{headline(WarnIcon, Say("The page cannot run this program")),
			El("p", Say("That is a limit of the page, and no fault of yours. The command podium stress can test it on your own computer.")),
			triedSoFar(r)}
	case errors.Is(r.Err, program.ErrNotInstalled):
		return Parts{headline(WarnIcon, Say("Programs cannot run here")),
			El("p", Say("This copy of Podium was built without npm, so it has no compilers. Install Node.js and npm, and then type make run again."))}
	case r.Stage == program.NotLoaded:
		return Parts{headline(WarnIcon, Say("%s could not be loaded", r.Language.Title())),
			El("p", Say("Check your connection, and press the button again. What has arrived is kept.")), El("p.aside", Text(r.Err.Error()))}
	}
	return Parts{headline(WarnIcon, Say("Our failure, not yours")), El("p", Text(r.Err.Error()))}
}

func triedSoFar(r program.Report) Node {
	return If(r.Tally.Runs > 0,
		El("p", Say("Tests passed so far: %s, up to n = %s.", words.Number(r.Tally.Runs), words.Number(r.Tally.Largest))))
}

func took(r program.Report) Node {
	return El("p.aside", Say("It took %s.", duration(r.Outcome.Time)))
}

func duration(d time.Duration) words.Message {
	if d < time.Second {
		return words.Say("%d ms", max(1, d.Milliseconds()))
	}
	return words.Say("%.3g s", d.Round(100*time.Millisecond).Seconds())
}

// diagnostics lists the first few. A click goes to the line.
func diagnostics(d *state.Desk, all []program.Diagnostic) Node {
	const most = 5
	return If(len(all) > 0, El("ul.diagnostics", Each(all[:min(len(all), most)], func(_ int, one program.Diagnostic) Node {
		text := El("span", Sentence(one.Message()))
		if one.Line > 0 {
			text = El("button.place", Attr("type", "button"), OnClick(func() { d.PointAtLine(one.Line) }),
				Say("Line %d: %v.", one.Line, one.Message()))
		}
		return El("li", ClassIf(one.Warning, "warning"), text)
	})))
}

// printed shows what a program or a compiler wrote.
func printed(title words.Phrase, text string, open bool) Node {
	return If(text != "", El("details", Bool("open", open), El("summary", Say(title)), El("pre", Int("tabindex", 0), Text(text))))
}
