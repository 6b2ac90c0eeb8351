package ui

import (
	"strings"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/words"
)

// An answer of more than maxShown bytes would be slow to lay out, so only its start
// enters the page.
const maxShown, startShown = 12 << 10, 1 << 10

// answerCard shows Podium's answer.
func answerCard(s *state.State) Node {
	d := s.Desk
	shown, none := d.Answer, d.Solution == nil || d.Lesson.Hidden
	why := words.Phrase("The answer appears here as you type.")
	switch {
	case d.Lesson.Hidden:
		shown, why = "", "The answer is hidden."
	case d.Refusal != nil:
		why = "There is no answer until the input can be read."
	}
	cut := len(shown) > maxShown
	if cut {
		shown = shown[:strings.LastIndexAny(shown[:startShown], " \n")]
	}
	return El("section.card",
		El("div.row",
			El("h2#output-title", Say("Answer")),
			If(!d.Lesson.Hidden, Button(HideIcon, "Hide", func() { d.Hide(true) }, Attr("id", "hide"), LabelSay("Hide the answer, and try it yourself"))),
			Button(CopyIcon, "Copy", d.CopyAnswer, Attr("id", "copy"), LabelSay("Copy the answer"), Bool("disabled", none)),
			Button(DownloadIcon, "Download", d.DownloadAnswer, Attr("id", "download"), LabelSay("Download the answer"), Bool("disabled", none)),
		),
		El("pre#output", Role("region"), Attr("aria-labelledby", "output-title"), Int("tabindex", 0), AttrSay("data-empty", why), Text(shown)),
		If(cut, El("p.aside", Say("This is the start of %v. Copy and Download give all of it.", byteSize(len(d.Answer))))),
	)
}
