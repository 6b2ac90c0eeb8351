package link

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// sum returns the check value of some "key=value" parts, in whatever order.
func sum(parts []string) string {
	joined := strings.Join(slices.Sorted(slices.Values(parts)), "&")
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(joined)))
}

// matchesSum reports whether the link holds what its writer summed.
//
// A key that we do not know may be a later release's, which was summed, or may
// have been added on the way, and was not. Either reading is safe: the keys that
// we know are in both, so one that is lost, renamed or changed fails both.
func (k keys) matchesSum() bool {
	var known []string
	for key, value := range k.known {
		if key != "sum" && key != "v" {
			known = append(known, key+"="+value)
		}
	}
	return k.known["sum"] == sum(known) || k.known["sum"] == sum(slices.Concat(known, k.unknown))
}
