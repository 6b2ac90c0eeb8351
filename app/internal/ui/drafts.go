package ui

import (
	"strings"

	"github.com/podium/podium/app/internal/box"
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/words"
)

// behindLink says where the user's own work is, while a link hides it.
func behindLink(d *state.Desk) Node {
	if !d.HidesOwnWork() {
		return Node{}
	}
	message := Say("This comes from a link. Your own draft is kept.")
	if !d.Drafts.Saved() {
		message = Say("This comes from a link. Your own work is not saved, and lasts only while this tab is open.")
	}
	return El("div#behind.row.box.offer", El("p", message),
		El("a.button.chip", Attr("href", "#p="+d.Problem.ID), Say("Back to my draft")))
}

// unsaved says why the work in the boxes would not survive a reload.
func unsaved(d *state.Desk) Node {
	if d.Drafts.Unsaved == nil || d.Visiting() {
		return Node{}
	}
	return El("p#unsaved.aside", WarnIcon, Explain(d.Drafts.Unsaved))
}

// otherDrafts lists the drafts that are not on the desk.
func otherDrafts(d *state.Desk) Node {
	kept := 0
	for _, row := range d.Drafts.Others {
		if !row.Discarded {
			kept++
		}
	}
	return If(len(d.Drafts.Others) > 0, El("details#drafts",
		El("summary", Say("Your other drafts (%d)", kept)),
		El("ul", Each(d.Drafts.Others, func(_ int, row state.Listed) Node { return draftRow(&d.Drafts, row) })),
		El("p.aside", Say("Drafts stay in this browser. Safari erases them after seven days without a visit, so share what you want to keep as a link.")),
	))
}

func draftRow(drafts *state.Drafts, row state.Listed) Node {
	preview := El("dl", glimpse("Input", row.Input), glimpse("Your output", row.Output), glimpse("Program", row.Code),
		glimpse("Note", box.NewText(row.Lesson.Note)))
	if row.Discarded {
		return El("li.box.discarded", preview, El("div.chips",
			Button(UndoIcon, "Bring back", func() { drafts.Restore(row) }, Class("chip")),
			El("span.aside", Role("status"), Say("Discarded"))))
	}
	return El("li.box", preview, El("div.chips",
		Button(OpenIcon, "Open draft", func() { drafts.Open(row) }, Class("chip")),
		Button(CrossIcon, "Discard", func() { drafts.Discard(row) }, Class("chip"))))
}

// glimpse shows the start of a text on one line.
func glimpse(name words.Phrase, text box.Text) Node {
	start := Text(strings.ReplaceAll(text.Preview(), "\n", " ⏎ "))
	if text.Generated() {
		start = Said(generatedFrom(text.Recipe))
	}
	return If(start != "", El("div", El("dt", Say(name)), El("dd", start)))
}
