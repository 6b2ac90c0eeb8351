package state

// CopyAnswer puts the whole answer on the clipboard.
func (d *Desk) CopyAnswer() {
	d.page.host.Copy(d.Answer, func(err error) {
		if err != nil {
			d.page.Notice.Say("The browser refused the clipboard. Download the answer instead.")
			return
		}
		d.page.Notice.Say("Answer copied.")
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
