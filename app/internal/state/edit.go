package state

import (
	"strings"
	"unicode/utf8"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/draft"
	"github.com/podium/podium/app/internal/job"
	"github.com/podium/podium/app/internal/program"
	"github.com/podium/podium/solver"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/table"
)

// edit lets the user change one box.
func (d *Desk) edit(f Field, change func(*box.Box)) {
	b := d.Box(f)
	before := b.Text()
	unchanged := job.TagOf(&b.Revision)
	change(b)
	if unchanged.Current() {
		d.fill()
		return
	}
	d.latest = f
	switch f {
	case InputField:
		d.View = draft.View{}
		d.reconsiderChoice(before)
	case CodeField:
		d.reconsiderLanguage(before)
	}
	d.edited()
	if f == OutputField {
		d.lookAtFailure()
	}
}

// Put replaces the text of a box.
func (d *Desk) Put(f Field, text box.Text) {
	d.edit(f, func(b *box.Box) { b.Set(text) })
}

// Load replaces the input and "Your output" together.
func (d *Desk) Load(input, output box.Text) {
	d.Input.Set(input)
	d.Output.Set(output)
	d.View = draft.View{}
	d.Choice = table.Choice{}
	d.latest = InputField
	d.forgetOutcome()
	d.edited()
}

// Type takes the text of a field after the user has changed it. A stray key does
// not replace a text that is held out of its field.
func (d *Desk) Type(f Field, value string) {
	if d.Box(f).Text().Held && utf8.RuneCountInString(value) <= 1 {
		d.fill()
		d.page.Notice.Say("This text cannot be edited here. Paste another over it, or press Remove.")
		return
	}
	d.edit(f, func(b *box.Box) { b.Type(value) })
}

// Clear empties a box.
func (d *Desk) Clear(f Field) {
	d.Put(f, box.Text{})
	d.page.host.Select(f, 0, 0)
}

// Undo takes back the last step of one box.
func (d *Desk) Undo(f Field) { d.travel(f, (*box.Box).Undo) }

// Redo takes back an Undo.
func (d *Desk) Redo(f Field) { d.travel(f, (*box.Box).Redo) }

func (d *Desk) travel(f Field, step func(*box.Box)) {
	before := d.Box(f).Text()
	d.edit(f, step)
	if now := d.Box(f).Text(); !now.Same(before) {
		d.page.host.MoveCaret(f, now.CaretAfter(before))
	}
}

// Latest returns the field that was edited last. The undo keys go there when the
// focus is in no box.
func (d *Desk) Latest() Field { return d.latest }

// ChooseFile asks for a file for a box.
func (d *Desk) ChooseFile(f Field) { d.page.host.ChooseFile(f) }

// Open puts a file in place of the text of a box, unless something newer gets
// there while the file is being read. A source file is always the program.
func (d *Desk) Open(f Field, file File) {
	if program.LanguageOf(file.Name) != "" {
		f = CodeField
	}
	d.reading[f].Advance()
	newest := job.TagOf(d.reading[f])
	untouched := job.TagOf(&d.Box(f).Revision)
	d.page.read(file, func(text box.Text, ok bool) {
		switch {
		case !ok || !newest.Current():
		case !untouched.Current():
			d.page.Notice.Say("The file was not opened, because the box changed while it was being read.")
		default:
			d.Put(f, d.decoded(f, text))
		}
	})
}

// decoded converts a program or a table from a legacy encoding. A contest input
// is left as it is, because the reader knows its labels by their bytes.
func (d *Desk) decoded(f Field, text box.Text) box.Text {
	isBinary := strings.Contains(text.Value, "\x00")
	if utf8.ValidString(text.Value) || isBinary || f == OutputField || f == InputField && d.Problem.Fits(text.Value) {
		return text
	}
	converted := box.NewText(d.page.host.Decode(text.Value, table.LegacyEncoding(text.Value)))
	converted.Name = text.Name
	return converted
}

// read reads a file, or says why it cannot.
func (s *State) read(file File, done func(text box.Text, ok bool)) {
	if file.Size > problem.MaxText {
		done(box.Unread(file.Name, file.Size), true)
		return
	}
	finish := s.Jobs.Announce(file.Size)
	file.Read(func(contents string, err error) {
		finish()
		if err != nil {
			s.Notice.Say("The file could not be read: %v", err)
		}
		text := box.NewText(solver.Decode(contents))
		text.Name = file.Name
		s.Jobs.Try(func() { done(text, err == nil) })
	})
}

// Point selects the place of a refusal in a field.
func (d *Desk) Point(f Field, at *problem.Error) {
	text := d.Box(f).Text()
	d.page.host.Select(f, text.Position(at.Start), text.Position(at.End))
}
