package words_test

import (
	"fmt"

	"github.com/podium/podium/solver/words"
)

func ExampleMessage() {
	m := words.Say("%s finishes %v, with %v", "Rovers", words.Place(2), words.Plural(1, "%s point", "%s points"))
	fmt.Println(m)
	fmt.Println(m.In(words.Catalogue{
		"%s finishes %v, with %v": "%[1]s 以 %[3]v排名%[2]v",
		"%snd":                    "第 %s",
		"%s point":                "%s 分",
	}))
	// Output:
	// Rovers finishes 2nd, with 1 point
	// Rovers 以 1 分排名第 2
}
