package state

import (
	"strings"
	"unicode"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/problem"
)

// A Paste is a text on its way into a box.
type Paste struct {
	Size int           // roughly, in bytes
	Read func() string // is not called for a text past the limit

	Start, End int  // the selection that it goes over, in UTF-16 units
	Whole      bool // whether it has no place in the box, and so replaces all of it
}

// Paste puts a text into a box. It replaces just the selection. With none, it
// goes in at the caret, unless it is plainly meant to replace the box.
func (d *Desk) Paste(f Field, p Paste) {
	if p.Size > problem.MaxText {
		d.Put(f, box.Unread("", p.Size))
		return
	}
	pasted, now := box.NewText(p.Read()), d.Box(f).Text()
	if pasted.Size == 0 || f == InputField && d.offerLink(pasted.Value) {
		return
	}
	before, after := now.Value[:now.Offset(p.Start)], now.Value[now.Offset(p.End):]
	whole := p.Whole || now.Held || before+after == ""
	if !whole && p.Start == p.End {
		whole = d.replaces(f, pasted, before, after)
	}
	if whole {
		d.Put(f, pasted)
		d.putCaret(f, pasted, pasted.Size)
		return
	}
	spliced := box.NewText(before + pasted.Value + after)
	spliced.Typed = true
	d.Put(f, spliced)
	d.putCaret(f, spliced, spliced.Size-len(after))
}

// putCaret moves the caret to a byte of the text in a field. A held text leaves its
// field empty, and a move would only make the browser lay the page out once more.
func (d *Desk) putCaret(f Field, text box.Text, offset int) {
	if !text.Held {
		d.page.host.MoveCaret(f, text.Position(offset))
	}
}

// replaces reports whether a text that is pasted between before and after is a
// new sample, and not a piece of the one in the box.
func (d *Desk) replaces(f Field, pasted box.Text, before, after string) bool {
	now := d.Box(f).Text()
	if f == CodeField {
		return false
	}
	if f == OutputField {
		complete := d.Verdict != nil && d.Verdict.Status != problem.Malformed
		return complete && (pasted.Held || !now.Typed && looksWhole(pasted.Value, before, after))
	}
	solved := d.Solution != nil
	if program.Guess(pasted.Editable()) != "" {
		return true // so that it can be moved whole
	}
	if d.Table != nil {
		return !now.Typed && d.standsAlone(pasted) // and is not its games, or more of its rows
	}
	if pasted.Held {
		return solved || d.Problem.Fits(pasted.Value)
	}
	fits := d.Problem.Fits(pasted.Value)
	if fits && hasLabel(pasted.Value) && (!now.Typed || hasLabel(now.Value)) {
		return true
	}
	if now.Typed || d.completes(before+pasted.Value+after) {
		return false
	}
	mayBeSample := solved || hasLabel(now.Value) && hasLabel(pasted.Value)
	return fits || mayBeSample && (looksWhole(pasted.Value, before, after) || d.page.anyFits(pasted.Value))
}

// completes reports whether a text can be read, and says more than the input.
func (d *Desk) completes(text string) bool {
	spliced, err := d.Problem.Solve(text)
	if err != nil {
		return false
	}
	addsOutput := d.section == "" && spliced.Remarks().Output != ""
	return d.Solution == nil || spliced.Output() != d.Answer || addsOutput
}

func (s *State) anyFits(text string) bool {
	for _, d := range s.Desks {
		if d.Problem.Fits(text) {
			return true
		}
	}
	return false
}

// looksWhole reports whether a text has several lines, or is a row of numbers
// that would land outside the lines of the box.
func looksWhole(text, before, after string) bool {
	outside := before == "" || after == "" && strings.HasSuffix(before, "\n")
	return strings.Contains(strings.TrimSpace(text), "\n") || outside && len(strings.Fields(text)) >= 3
}

func hasLabel(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// An offer is a share link that was pasted into the input.
type offer struct {
	fragment string
	tag      job.Tag
}

// offerLink reports whether text is a share link, which is then offered.
func (d *Desk) offerLink(text string) bool {
	// A link has its # near the start, so a long text need not be searched to its end.
	const longestAddress = 8 << 10
	if !strings.Contains(text[:min(len(text), longestAddress)], "#") {
		return false
	}
	fragment, found := link.Find(text)
	if found {
		d.offer = offer{fragment: fragment, tag: job.TagOf(&d.work)}
		d.Revision.Advance()
	}
	return found
}

// OffersLink reports whether a pasted link waits for an answer.
func (d *Desk) OffersLink() bool { return d.offer.tag.Current() }

// AnswerOffer opens the pasted link, or lets it go.
func (d *Desk) AnswerOffer(open bool) {
	if open && d.OffersLink() {
		d.page.host.PushFragment(d.offer.fragment)
		d.page.Navigate()
	}
	d.offer = offer{}
	d.Revision.Advance()
}
