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
	url, input, output := result.URL, d.Input.Text(), d.Output.Text()
	long := len(url) > link.ChatLength
	tone, icon, headline, detail := "good", TickIcon, "Link copied", "It holds your input and output. No server sees them."
	switch {
	case url == "":
		tone, icon, headline, detail = "warn", WarnIcon, "Too large for a link", "Send the file instead. It can be dropped on this page."
	case input.Size+output.Size == 0:
		detail = "It only opens this problem, because there is no input to put in it."
	case long:
		tone, detail = "warn", "It has "+words.Count(len(url), "character")+", and chat apps may cut it. The file is safer."
	}
	if url != "" && result.Refused {
		icon, headline = CopyIcon, "The browser refused the clipboard, so copy the link from here"
	}
	return El("div#shared.box", Class(tone),
		El("div.row", El("strong.headline", icon, Text(headline)),
			Button(CrossIcon, "Close", d.CloseShared)),
		El("p", Text(detail)),
		If(url != "" && (!long || result.Refused),
			El("input#link", Label("The link"), Bool("readonly", true), Attr("value", url), On("focus", Event.SelectAll))),
		If(url == "" || long, El("div.chips",
			If(input.Value != "", Button(DownloadIcon, "Download the input", func() { d.Download(state.InputField) }, Class("solid"))),
			If(output.Value != "", Button(DownloadIcon, "Download your output", func() { d.Download(state.OutputField) }, Class("solid"))),
		)),
	)
}
