package state

import (
	"github.com/podium/podium/solver/words"
)

// CopyAnswer puts the whole answer on the clipboard. For a table, that is a column
// to paste beside its rows.
func (d *Desk) CopyAnswer() {
	const refused words.Phrase = "The browser refused the clipboard. Download the answer instead."
	if d.solvedTable() {
		d.copyText(d.Table.Column(), "Copied. Paste it beside the first row that you copied.", refused)
		return
	}
	d.copyText(d.Answer, "Answer copied.", refused)
}

// CopyInput puts the whole input on the clipboard, even one too large for its field.
func (d *Desk) CopyInput() {
	d.copyText(d.Input.Text().Value, "Input copied.",
		"The browser refused the clipboard. Download the input instead, under “Generate a test”.")
}

func (d *Desk) copyText(text string, done, refused words.Phrase) {
	d.page.host.Copy(text, func(err error) {
		if err != nil {
			d.page.Notice.Say(refused)
			return
		}
		d.page.Notice.Say(done)
	})
}

// DownloadAnswer saves the whole answer, or a table with the answer in it.
func (d *Desk) DownloadAnswer() {
	if d.solvedTable() {
		d.page.host.Download(d.Problem.ID+".csv", d.Table.CSV())
		return
	}
	d.page.host.Download(d.Problem.ID+".out", d.Answer)
}

// Download saves the text of a box.
func (d *Desk) Download(f Field) {
	name := d.Problem.ID + ".in"
	if f == OutputField {
		name = d.Problem.ID + "-mine.out"
	}
	d.page.host.Download(name, d.Box(f).Text().Value)
}
