// Package locale keeps Fyne quiet under LANG=C.UTF-8, which it cannot parse and
// complains of before main runs. Importing this package is enough.
//
// It must import nothing but os: that is what has Go run its init before Fyne's.
package locale

import "os"

func init() {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		name := os.Getenv(variable)
		if name == "" {
			continue
		}
		if len(name) > 2 && name[:2] == "C." && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en") // at worst, Fyne complains after all
		}
		return
	}
}
