package ui

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/app/internal/state"
	"github.com/podium/podium/solver/link"
	"github.com/podium/podium/solver/words"
)

// shared says how sharing went, and what to do where a link will not serve.
func shared(s *state.State) Node {
	if s.Shared == nil {
		return Node{}
	}
	d, url := s.Desk, s.Shared.URL
	long := len(url) > link.ChatLength
	tone, icon, headline, detail := "good", TickIcon, "Link copied", "It holds your input and output. No server sees them."
	switch {
	case url == "":
		tone, icon, headline, detail = "warn", WarnIcon, "Too large for a link", "Send the file instead. It can be dropped on this page."
	case d.Input.Size+d.Answer.Size == 0:
		detail = "It only opens this problem, because there is no input to put in it."
	case long:
		tone, detail = "warn", "It has "+words.Count(len(url), "character")+", and chat apps may cut it. The file is safer."
	}
	if url != "" && !s.Shared.Copied {
		icon, headline = CopyIcon, "The browser refused the clipboard, so copy the link from here"
	}
	return El("div#shared.box", Class(tone),
		El("div.row", El("strong.headline", icon, Text(headline)),
			Button(CrossIcon, "Close", func() { s.Shared = nil })),
		El("p", Text(detail)),
		If(url != "" && (!long || !s.Shared.Copied),
			El("input#link", Label("The link"), Bool("readonly", true), Attr("value", url), On("focus", Event.SelectAll))),
		If(url == "" || long, El("div.chips",
			If(d.Input.Value != "", Button(DownloadIcon, "Download the input", func() { s.Download(state.InputField) }, Class("solid"))),
			If(d.Answer.Value != "", Button(DownloadIcon, "Download your output", func() { s.Download(state.AnswerField) }, Class("solid"))),
		)),
	)
}

// drafts says where the user's own work is, when the page shows something else.
func drafts(s *state.State) Node {
	d := s.Desk
	own := func(label string) Node { return El("a.button.chip", Attr("href", "#p="+d.Problem.ID), Text(label)) }
	earlier, saved := d.Earlier()
	switch visiting, hasDraft := d.Visiting(); {
	case hasDraft:
		return El("div#drafts.row.box", El("p", Text("This comes from a link. Your own draft is kept.")), own("Back to my draft"))
	case !visiting && earlier > 0:
		return El("div#drafts.row.box", El("p", Textf("Kept aside for you: %s.", words.Count(earlier, "other draft")),
			If(!saved, El("strong", Text(" Not all of it is saved, because it is too large to keep.")))),
			Button(UndoIcon, "Swap it in", s.RestoreEarlier, Class("chip")), Button(CrossIcon, "Discard it", s.DiscardEarlier, Class("chip")))
	}
	return Node{}
}
