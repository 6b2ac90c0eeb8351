package state

// CopyAnswer puts the whole answer on the clipboard.
func (d *Desk) CopyAnswer() {
	d.copyText(d.Answer, "Answer copied.", "The browser refused the clipboard. Download the answer instead.")
}

// CopyInput puts the whole input on the clipboard, even one too large for its field.
func (d *Desk) CopyInput() {
	d.copyText(d.Input.Text().Value, "Input copied.", "The browser refused the clipboard. Download the input instead, under “Generate a test”.")
}

func (d *Desk) copyText(text, done, refused string) {
	d.page.host.Copy(text, func(err error) {
		if err != nil {
			d.page.Notice.Say("%s", refused)
			return
		}
		d.page.Notice.Say("%s", done)
	})
}

// DownloadAnswer saves the whole answer.
func (d *Desk) DownloadAnswer() { d.page.host.Download(d.Problem.ID+".out", d.Answer) }

// Download saves the text of a box.
func (d *Desk) Download(f Field) {
	name := d.Problem.ID + ".in"
	if f == OutputField {
		name = d.Problem.ID + "-mine.out"
	}
	d.page.host.Download(name, d.Box(f).Text().Value)
}
