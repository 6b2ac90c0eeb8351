package state

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
)

// TestTheThreeRules takes random actions in two tabs on one store, and checks
// the rules of the package's comment after each.
func TestTheThreeRules(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.steps": "60"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		m := &model{shared: newStorage(), owed: map[string]bool{}}
		for i := range m.tabs {
			m.tabs[i] = &user{tab: openTab(m.shared, "")}
		}
		t.Repeat(m.actions())
	})
}

// The model knows each text that was entered by a mark, a number that stands
// nowhere else.
type model struct {
	shared *fakeStorage
	tabs   [2]*user
	marks  int
	large  int
	owed   map[string]bool // the marks that the user has not discarded
}

type user struct {
	*tab
	heard int      // the writes to the store that the tab has been told of
	files []func() // that have yet to arrive
	drawn string   // what the cards showed at drawnAt
	at    string
}

const markPrefix = "777"

// text makes a text with a new mark: a valid input, a labelled one, or a faulty one.
func (m *model) text(t *rapid.T) (text, mark string) {
	m.marks++
	mark = fmt.Sprintf("%s%03d", markPrefix, m.marks)
	form := rapid.SampledFrom([]string{"3 %s 2 1", "Input\n3 1 2 %s\nOutput\n3 2 1\n", "1 %s 9 0 1", "%s x"}).Draw(t, "form")
	return fmt.Sprintf(form, mark), mark
}

// anyText may also make a large text, as long as Undo keeps them all.
func (m *model) anyText(t *rapid.T) (text, mark string) {
	text, mark = m.text(t)
	if m.large < box.MaxLargeSteps && rapid.IntRange(0, 9).Draw(t, "large") == 9 {
		m.large++
		text += strings.Repeat(" ", rapid.SampledFrom([]int{box.MaxEditableSize, draft.MaxText, job.SlowSize}).Draw(t, "size"))
	}
	return text, mark
}

func marksOf(texts ...box.Text) (marks []string) {
	for _, text := range texts {
		for word := range strings.FieldsSeq(text.Value[:min(len(text.Value), 200)]) {
			if strings.HasPrefix(word, markPrefix) {
				marks = append(marks, word)
			}
		}
	}
	return marks
}

func (m *model) actions() map[string]func(*rapid.T) {
	field := func(t *rapid.T) Field { return rapid.SampledFrom(Fields()).Draw(t, "field") }
	problemID := func(t *rapid.T) string { return rapid.SampledFrom([]string{"awards", "soccer"}).Draw(t, "problem") }
	row := func(t *rapid.T, u *user, discarded bool) Listed {
		rows := slices.DeleteFunc(slices.Clone(u.Desk.Drafts.Others), func(row Listed) bool { return row.Discarded != discarded })
		if len(rows) == 0 {
			t.Skip("there is no such draft")
		}
		return rows[rapid.IntRange(0, len(rows)-1).Draw(t, "row")]
	}
	inTab := map[string]func(*rapid.T, *user){
		"type": func(t *rapid.T, u *user) {
			text, mark := m.text(t)
			u.enter(field(t), text)
			m.owed[mark] = true
		},
		"press a key": func(t *rapid.T, u *user) {
			f := field(t)
			u.enter(f, u.fields[f]+"\n")
		},
		"paste": func(t *rapid.T, u *user) {
			f := field(t)
			text, mark := m.anyText(t)
			u.paste(f, text, 0, len(u.fields[f]))
			m.owed[mark] = true
		},
		"drop a file": func(t *rapid.T, u *user) {
			text, _ := m.anyText(t) // the file itself keeps it
			file, arrive := slowFile(text)
			u.Desk.Open(field(t), file)
			u.files = append(u.files, arrive)
		},
		"finish a file": func(t *rapid.T, u *user) {
			if len(u.files) == 0 {
				t.Skip("no file is being read")
			}
			i := rapid.IntRange(0, len(u.files)-1).Draw(t, "file")
			u.files[i]()
			u.files = slices.Delete(u.files, i, i+1)
		},
		"clear":   func(t *rapid.T, u *user) { u.Desk.Clear(field(t)) },
		"undo":    func(t *rapid.T, u *user) { u.Desk.Undo(field(t)) },
		"redo":    func(t *rapid.T, u *user) { u.Desk.Redo(field(t)) },
		"sample":  func(_ *rapid.T, u *user) { u.Desk.ShowSample(u.Desk.Problem.Samples[1]) },
		"choose":  func(t *rapid.T, u *user) { u.Desk.Choose(rapid.IntRange(0, 1).Draw(t, "pick")) },
		"isolate": func(_ *rapid.T, u *user) { u.Desk.Isolate(0) },
		"run":     func(_ *rapid.T, u *user) { u.Desk.Trials.Run() },
		"find":    func(_ *rapid.T, u *user) { u.Desk.Trials.Find() },
		"stop":    func(_ *rapid.T, u *user) { u.Desk.Trials.Stop() },
		"share":   func(_ *rapid.T, u *user) { u.Desk.Share() },
		"move":    func(t *rapid.T, u *user) { u.MoveTo(problemID(t)) },
		"go home": func(t *rapid.T, u *user) { u.goTo("p=" + problemID(t)) },
		"follow a link": func(t *rapid.T, u *user) {
			fragment := linkTo(problemID(t), link.Work{Input: "3 4 5 6", Output: "3 2 1"})
			u.goTo(rapid.SampledFrom([]string{fragment, fragment[:20], "p=soccer&gen=ties&n=2&seed=1&v=1"}).Draw(t, "link"))
		},
		"open a draft": func(t *rapid.T, u *user) { u.Desk.Drafts.Open(row(t, u, false)) },
		"restore":      func(t *rapid.T, u *user) { u.Desk.Drafts.Restore(row(t, u, true)) },
		"discard": func(t *rapid.T, u *user) {
			seen := row(t, u, false)
			u.Desk.Drafts.Discard(seen)
			m.release(marksOf(seen.Input, seen.Output, seen.Code))
		},
		"run a timer": func(t *rapid.T, u *user) {
			if len(u.timers) == 0 {
				t.Skip("no timer is set")
			}
			u.step()
		},
		"settle": func(_ *rapid.T, u *user) { m.settle(u) },
		"reload": func(_ *rapid.T, u *user) {
			m.leave(u, func(text box.Text) bool { return text.Held })
			u.load()
		},
		"close and open": func(t *rapid.T, u *user) {
			m.leave(u, func(box.Text) bool { return true })
			text, mark := m.text(t)
			u.tab = openTab(m.shared, linkTo("awards", link.Work{Input: "3 4 5 6"}), FileOf(text))
			m.owed[mark] = true
		},
		"fill or free the storage": func(t *rapid.T, _ *user) { m.shared.full = rapid.IntRange(0, 3).Draw(t, "full") == 3 },
	}
	actions := map[string]func(*rapid.T){"": m.check}
	for name, act := range inTab {
		actions[name] = func(t *rapid.T) { act(t, m.tabs[rapid.IntRange(0, 1).Draw(t, "tab")]) }
	}
	return actions
}

func (m *model) settle(u *user) {
	u.wait()
	u.StoreChanged()
	u.heard = m.shared.writes
}

func (m *model) release(marks []string) {
	for _, mark := range marks {
		delete(m.owed, mark)
	}
}

// leave ends a page. With it the user gives up the texts that are lost with it,
// but not the work that it called saved.
func (m *model) leave(u *user, lost func(box.Text) bool) {
	m.settle(u)
	u.Suspend()
	u.files, u.at = nil, ""
	for _, d := range u.Desks {
		var saved []string
		if d.Drafts.Saved() {
			saved = marksOf(d.ownWork().Input, d.ownWork().Output, d.ownWork().Code)
		} else if d.visit != nil {
			m.release(marksOf(d.visit.own.Input, d.visit.own.Output, d.visit.own.Code))
		}
		for _, f := range Fields() {
			for _, text := range u.history(d, f) {
				if lost(text) {
					m.release(slices.DeleteFunc(marksOf(text), func(mark string) bool { return slices.Contains(saved, mark) }))
				}
			}
		}
	}
}

// history returns what Undo reaches in a box, once its desk is shown.
func (u *user) history(d *Desk, f Field) []box.Text {
	if !d.opened {
		return append(draft.LoadSession(u.own, d.Problem.ID).Histories[string(f)], d.Box(f).History()...)
	}
	return d.Box(f).History()
}

func (m *model) check(t *rapid.T) {
	m.checkNothingIsLost(t)
	for _, u := range m.tabs {
		u.checkShown(t)
		u.checkRedrawn(t)
		if u.heard == m.shared.writes {
			u.checkSaved(t)
		}
	}
}

// checkNothingIsLost is rule 1.
func (m *model) checkNothingIsLost(t *rapid.T) {
	missing := maps.Clone(m.owed)
	found := func(texts ...box.Text) {
		for _, mark := range marksOf(texts...) {
			delete(missing, mark)
		}
	}
	for _, u := range m.tabs {
		for _, d := range u.Desks {
			for _, f := range Fields() {
				found(u.history(d, f)...)
			}
		}
	}
	for _, d := range m.tabs[0].Desks {
		if len(missing) > 0 {
			drafts, _ := d.Drafts.store.All()
			for _, stored := range drafts {
				found(stored.Input, stored.Output, stored.Code)
			}
		}
	}
	if len(missing) > 0 {
		t.Fatalf("these texts are lost: %v", missing)
	}
}

// checkShown is rule 2. A result may be missing while the page is busy, but it
// is never an old one.
func (u *user) checkShown(t *rapid.T) {
	d := u.Desk
	for _, f := range Fields() {
		if u.fields[f] != d.Box(f).Text().Editable() {
			t.Fatalf("the field %s shows %q, but holds %.99q", f, u.fields[f], d.Box(f).Text().Value)
		}
	}
	if shared, current := d.Shared(); current && shared.URL != "" {
		_, fragment, _ := strings.Cut(shared.URL, "#")
		l, _ := link.Parse(fragment)
		if l.Work != nil && (!workOf(*l.Work).Same(d.Work()) || workOf(*l.Work).View != d.View) {
			t.Fatalf("the share box shows an old link: %s", shared.URL)
		}
	}

	if r := d.Trials.Report; d.Trials.Current() && r.Ran && r.Outcome.Stderr != d.Code.Text().Value {
		t.Fatalf("the report on %.99q passes for one on %.99q", r.Outcome.Stderr, d.Code.Text().Value)
	}

	var answer, verdict string
	input, output := strings.TrimSpace(d.Input.Text().Value), strings.TrimSpace(d.Output.Text().Value)
	solution, err := solver.Solve(d.Problem, input)
	if err == nil {
		answer = solution.Output()
	}
	if err == nil && output != "" {
		verdict = solution.Check(output, problem.Forgiving).Status.String()
	}
	same := func(what, got, want string) {
		if got != want && (got != "" || !u.Jobs.Busy()) {
			t.Fatalf("the %s for %q and %q is %q, want %q", what, input, output, got, want)
		}
	}
	same("answer", d.Answer, answer)
	same("verdict", statusOf(d.Verdict), verdict)
	if d.Refusal != nil && err == nil {
		t.Fatalf("%q is refused: %v", input, d.Refusal)
	}
}

func statusOf(v *problem.Verdict) string {
	if v == nil {
		return ""
	}
	return v.Status.String()
}

// checkRedrawn is the rest of rule 2: the cards redraw only for a new revision.
func (u *user) checkRedrawn(t *rapid.T) {
	d := u.Desk
	at := fmt.Sprint(d.Problem.ID, d.Revision.Count())
	drawn := fmt.Sprint(d.Answer, d.Refusal, statusOf(d.Verdict), d.Fresh, d.View, d.Drafts.Unsaved, d.OffersLink(), d.BrokenLink(),
		d.Input.Revision, d.Output.Revision)
	if at == u.at && drawn != u.drawn {
		t.Fatalf("the desk went from %s to %s within one revision", u.drawn, drawn)
	}
	u.at, u.drawn = at, drawn
}

// checkSaved is rule 3. Silence counts too: work that was entered here and has no
// warning must be in the store.
func (u *user) checkSaved(t *rapid.T) {
	d := u.Desk
	drafts, _ := d.Drafts.store.All()
	stored := func(w draft.Work) bool {
		return slices.ContainsFunc(drafts, func(d draft.Draft) bool { return d.Same(w) })
	}
	silent := d.Drafts.written && !d.Drafts.due && d.Drafts.Unsaved == nil
	if (silent || d.Drafts.Saved()) && !stored(d.ownWork()) {
		t.Fatalf("the page takes %.99q for saved", d.ownWork().Input.Value)
	}
	listed := 0
	for _, row := range d.Drafts.Others {
		if !row.Discarded && !stored(row.Work) {
			t.Fatalf("%.99q is listed but not stored", row.Input.Value)
		}
		if !row.Discarded {
			listed++
		}
	}
	valuable := slices.DeleteFunc(drafts, func(stored draft.Draft) bool { return !d.Drafts.store.Valuable(stored.Work) })
	if listed < len(valuable)-1 || len(valuable) > draft.MaxDrafts {
		t.Fatalf("%d of %d drafts are listed", listed, len(valuable))
	}
}
