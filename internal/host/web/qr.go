package web

import (
	"fmt"
	"net/http"
	"strings"

	qrcode "github.com/skip2/go-qrcode"

	"pig/internal/words"
)

const maxQRLength = 300

// drawQR takes the URL from the page, since only the page knows how it was reached.
func drawQR(w http.ResponseWriter, r *http.Request) error {
	link := r.URL.Query().Get("url")
	if len(link) > maxQRLength || !strings.HasPrefix(link, "http://") && !strings.HasPrefix(link, "https://") {
		return fail(http.StatusBadRequest, "refusal.bad_url", words.With{"most": maxQRLength})
	}
	code, err := qrcode.New(link, qrcode.Medium)
	if err != nil {
		return err
	}
	var path strings.Builder
	rows := code.Bitmap()
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "max-age=86400")
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="%[2]s"/></svg>`, len(rows), path.String())
	return nil
}
