package chrome

import (
	"fmt"
	"net/http"
	"net/http/httptest"
)

// failure carries a failed step out of [Visit]'s function.
type failure struct{ error }

func (failure) Helper() {}

func (failure) Fatalf(format string, args ...any) { panic(failure{fmt.Errorf(format, args...)}) }

// Visit serves a folder and hands use a tab and the folder's address. It is for
// programs, which want a failed step as an error and the browser ended.
func Visit(dir string, use func(tab *Tab, url string) error) (err error) {
	host := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer host.Close()
	b, err := Start()
	if err != nil {
		return err
	}
	defer b.Close()
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	return use(b.NewTab(failure{}), host.URL+"/")
}
