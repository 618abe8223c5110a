package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"time"

	"pig/assets"
)

//go:embed page
var pageFiles embed.FS

// gamePath, with a game's code after it, is the link that players share.
const gamePath = "/g/"

// The types are not left to package mime, which asks the Windows registry,
// where .js is often plain text: a browser would then refuse every module.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

func addPage(mux *http.ServeMux) {
	entries, _ := pageFiles.ReadDir("page") // embedded, so it cannot fail
	files := map[string]http.Handler{"icon.svg": staticFile("icon.svg", assets.Icon)}
	for _, entry := range entries {
		content, _ := pageFiles.ReadFile("page/" + entry.Name())
		files[entry.Name()] = staticFile(entry.Name(), content)
	}
	for name, file := range files {
		mux.Handle("GET /page/"+name, file)
	}
	mux.Handle("GET /{$}", files["home.html"])
	mux.Handle("GET "+gamePath+"{id}", files["game.html"])
	mux.Handle("GET "+gamePath+"{id}/{$}", files["game.html"])
}

// staticFile has browsers ask each time, so that an upgrade never meets an old script.
func staticFile(name string, content []byte) http.Handler {
	sum := sha256.Sum256(content)
	tag := fmt.Sprintf(`"%x"`, sum[:8])
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
}
