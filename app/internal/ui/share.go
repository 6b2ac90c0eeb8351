package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/words"
)

// shared says how sharing went, and what to do where a link will not serve.
func shared(d *state.Desk) Node {
	result, current := d.Shared()
	if !current {
		return Node{}
	}
	url := result.URL
	input, output := d.Input.Text(), d.Output.Text()
	long := len(url) > link.ChatLength
	tone, icon := "good", TickIcon
	title := Say("Link copied")
	detail := Say("It holds what is in your boxes. No server sees that.")
	switch {
	case result.TooLarge:
		tone, icon = "warn", WarnIcon
		title = Say("Too large for a link")
		detail = Say("Send the file instead. It can be dropped on this page.")
	case url == "":
		icon, title = NoIcon, Say("Making the link…")
	case long:
		tone = "warn"
		detail = Say("It has %s characters, and chat apps may cut it. The file is safer.", words.Number(len(url)))
	case result.Exercise:
		detail = Say("It holds the input and your note, but not your output or your program. This is an honour system: anyone can press Reveal.")
	case input.Size+output.Size+d.Code.Text().Size == 0:
		detail = Say("It only opens this problem, because there is no input to put in it.")
	}
	if result.Refused {
		icon, title = CopyIcon, Say("The browser refused the clipboard, so copy the link from here")
	}
	return El("div#shared.box", Class(tone),
		El("div.row", headline(icon, title), Button(CrossIcon, "Close", d.CloseShared)),
		El("p", detail),
		If(url != "" && (!long || result.Refused),
			El("input#link", LabelSay("The link"), Bool("readonly", true), Attr("value", url), On("focus", Event.SelectAll))),
		If(result.TooLarge || long, El("div.chips",
			If(input.Value != "", Button(DownloadIcon, "Download the input", func() { d.Download(state.InputField) }, Class("solid"))),
			If(output.Value != "", Button(DownloadIcon, "Download your output", func() { d.Download(state.OutputField) }, Class("solid"))),
		)),
		exerciseOptions(d, result.Exercise),
	)
}

// exerciseOptions lets the user hide the answer in a link, and add a note to it.
func exerciseOptions(d *state.Desk, exercise bool) Node {
	hide := El("input#share-hidden", Attr("type", "checkbox"),
		Bool("checked", exercise || d.Lesson.Hidden), Bool("disabled", d.Lesson.Hidden),
		On("change", func(Event) { d.ShareAs(!exercise) }))
	// The note is given as the field's content, not as its value. A browser ignores the
	// content once the user has typed, so a late redraw cannot undo a key.
	note := El("textarea#share-note", Int("rows", 1), Int("maxlength", state.MaxNote),
		LabelSay("A note for whoever opens the link"), AttrSay("placeholder", "A note for whoever opens the link"),
		On("input", func(e Event) { d.WriteNote(e.Value()) }), Text(d.Lesson.Note))
	return El("div.exercise", El("label", hide, Say("Hide the answer")), note)
}

// lesson shows the note of a link, and says how to work without the answer.
func lesson(d *state.Desk) Node {
	l := d.Lesson
	return If(l.Hidden || l.Note != "", El("div#lesson.box.offer",
		If(l.Note != "", El("div.row", El("p#note", Attr("dir", "auto"), Text(l.Note)),
			If(!l.Hidden, Button(CrossIcon, "Remove the note", d.RemoveNote, Class("chip"))))),
		If(l.Hidden, El("div.row",
			El("p", Say("The answer is hidden. Build one in the picture, type it, or write a program. Nothing stops you from looking: this is an honour system.")),
			Button(NoIcon, "Reveal", func() { d.Hide(false) }, Attr("id", "reveal"), Class("chip")))),
	))
}
