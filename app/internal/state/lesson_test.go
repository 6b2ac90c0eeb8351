package state

import "testing"

func TestAnExerciseCarriesNothingThatSolvesIt(t *testing.T) {
	coach := openTab(newStorage(), "p=awards")
	coach.enter(InputField, "Input\n3\n5 6 7\nOutput\n3 2 1\n")
	coach.enter(CodeField, "print(3, 2, 1)")
	coach.Desk.ShareAs(true)
	coach.Desk.WriteNote("<b>Try it</b>")

	student := coach.friend()
	student.expect(t, "3\n5 6 7\n", "")
	if l := student.Desk.Lesson; !l.Hidden || l.Note != "<b>Try it</b>" || student.fields[CodeField] != "" || coach.Desk.Lesson.Hidden {
		t.Fatalf("the student has %+v and the code %q", l, student.fields[CodeField])
	}

	student.enter(OutputField, "1 2 3")
	student.reload()
	student.Desk.ToggleSteps()
	if !student.Desk.Lesson.Hidden || student.Desk.Stepping() {
		t.Error("an attempt or a reload has ended the exercise")
	}
	student.friend().expect(t, "3\n5 6 7\n", "1 2 3")

	student.Desk.Hide(false)
	student.reload()
	if student.Desk.Lesson.Hidden {
		t.Error("the answer is hidden again")
	}
}

func TestAShownMistakeKeepsItsNameUntilAnEdit(t *testing.T) {
	a := openTab(newStorage(), "p=soccer")
	m := a.Desk.Problem.Guide.Mistakes[0]
	a.Desk.ShowMistake(m)
	if got := a.Desk.Mistake(); got == nil || got.Name != m.Name {
		t.Fatalf("the mistake is %v", got)
	}
	a.enter(OutputField, "1")
	if a.Desk.Mistake() != nil {
		t.Error("the name outlives the output")
	}
}

func TestANewFailureComesIntoView(t *testing.T) {
	a := openTab(newStorage(), "p=two-of-three")
	a.enter(InputField, "3 1 5 1 5 1 5")
	a.Desk.Choose(2)
	a.enter(OutputField, "-1\n1\n1\n")
	kept := a.Desk.Pick()
	a.enter(OutputField, "-1\n1\n-1\n")
	if kept != 2 || a.Desk.Pick() != -1 {
		t.Errorf("the picks are %d and %d", kept, a.Desk.Pick())
	}
}
