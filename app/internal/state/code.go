package state

import (
	"cmp"
	"strings"

	"github.com/podium/podium/app/internal/box"
	"github.com/podium/podium/app/internal/program"
)

// Language returns the language of the code: the one that was chosen, or a guess.
func (d *Desk) Language() program.Language {
	return cmp.Or(d.language, program.Guess(d.Code.Text().Value), program.CPP)
}

// ChooseLanguage overrides the guess. An untouched starter follows the choice.
func (d *Desk) ChooseLanguage(l program.Language) {
	if d.Code.Text().Value == program.Starter(d.Problem.ID, d.Language()) {
		d.Code.Set(box.NewText(program.Starter(d.Problem.ID, l)))
	}
	d.language = l
	d.chosen.Advance()
	d.edited()
}

// reconsiderLanguage follows an edit of the code. A file's name decides, and a
// choice lapses when text of plainly another language arrives.
func (d *Desk) reconsiderLanguage(before box.Text) {
	now := d.Code.Text()
	guess := program.Guess(now.Value)
	named := program.LanguageOf(now.Name)
	switch {
	case named != "":
		d.language = named
	case guess == "" || guess == program.Guess(before.Value):
	case guess == program.C && d.language == program.CPP: // C++ may look like C
	default:
		d.language = ""
	}
}

// UseStarter puts in a program that reads the input.
func (d *Desk) UseStarter() {
	d.Put(CodeField, box.NewText(program.Starter(d.Problem.ID, d.Language())))
	d.focusCode()
}

// AskForProgram brings the code into view, and searches it if there is any.
func (d *Desk) AskForProgram() {
	d.page.host.Reveal(CodeField)
	if d.Code.Text().Blank() {
		d.focusCode()
		return
	}
	d.Trials.Find()
}

func (d *Desk) focusCode() { d.page.host.Select(CodeField, 0, 0) }

// InputIsCode reports whether the input looks like a program.
func (d *Desk) InputIsCode() bool {
	text := d.Input.Text().Editable()
	return program.Guess(text) != "" || program.Foreign(text) != ""
}

// MoveCode takes the input for the program, and brings back the input before it.
func (d *Desk) MoveCode() {
	if !d.InputIsCode() {
		return
	}
	d.Put(CodeField, d.Input.Text())
	d.edit(InputField, func(b *box.Box) {
		for d.InputIsCode() && b.CanUndo() {
			b.Undo()
		}
		if d.InputIsCode() {
			b.Set(box.Text{})
		}
	})
	d.page.host.Reveal(CodeField)
}

// PointAtLine selects a line of the code, counted from 1.
func (d *Desk) PointAtLine(number int) {
	text := d.Code.Text()
	start := 0
	for line := range strings.Lines(text.Editable()) {
		number--
		if number == 0 {
			end := start + len(strings.TrimSuffix(line, "\n"))
			d.page.host.Select(CodeField, text.Position(start), text.Position(end))
			return
		}
		start += len(line)
	}
}

// annotate tells the editor the language, and the lines that the report is about.
func (d *Desk) annotate() {
	if d.page.Desk != d {
		return
	}
	var diagnostics []program.Diagnostic
	if d.Trials.Current() {
		diagnostics = d.Trials.Report.Diagnostics
	}
	d.page.host.Annotate(d.Language(), diagnostics)
}
