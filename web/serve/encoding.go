package main

import (
	"net/http"
	"strconv"
	"strings"
)

// An encoding is a form in which a file can be sent.
type encoding struct {
	name string // in HTTP headers
	ext  string // added to the file's name
}

// chooseEncoding returns the form of a file to which the request gives the most
// weight, and of equals the smallest. If it accepts none, that is the plain file.
func (h *handler) chooseEncoding(r *http.Request, name string) encoding {
	weights := parseWeights(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	plain := encoding{name: "identity"}
	best, bestWeight := plain, 0.0
	for _, e := range []encoding{{name: "br", ext: ".br"}, {name: "gzip", ext: ".gz"}, plain} {
		weight, named := weights[e.name]
		if !named {
			weight = weights["*"]
		}
		if _, found := h.files[name+e.ext]; found && weight > bestWeight {
			best, bestWeight = e, weight
		}
	}
	return best
}

// parseWeights reads a header such as "gzip, br;q=0.5". It leaves out an item
// whose weight is not a number.
func parseWeights(header string) map[string]float64 {
	weights := map[string]float64{}
	header = strings.ToLower(strings.Join(strings.Fields(header), ""))
	for item := range strings.SplitSeq(header, ",") {
		name, number, hasWeight := strings.Cut(item, ";q=")
		if !hasWeight {
			number = "1"
		}
		if weight, err := strconv.ParseFloat(number, 64); err == nil {
			weights[name] = weight
		}
	}
	return weights
}

// An encodedWriter names the encoding at the last moment, because
// [http.ServeContent] sends no Content-Length if it sees one.
type encodedWriter struct {
	http.ResponseWriter
	encoding string
}

func (w encodedWriter) WriteHeader(status int) {
	if status == http.StatusOK || status == http.StatusPartialContent {
		w.Header().Set("Content-Encoding", w.encoding)
	}
	w.ResponseWriter.WriteHeader(status)
}
