package words_test

import (
	"fmt"

	"github.com/podium/podium/solver/words"
)

func Example() {
	m := words.Plural(1200, "%s test has passed", "%s tests have passed")
	fmt.Println(words.Sentence(m.String()))

	german := words.Catalogue{"%s tests have passed": "%s Tests sind bestanden"}
	fmt.Println(m.In(german))
	// Output:
	// 1,200 tests have passed.
	// 1,200 Tests sind bestanden
}
