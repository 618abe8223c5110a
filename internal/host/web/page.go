package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"pig/ai"
	"pig/assets"
	"pig/internal/clips"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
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
	".wav":  "audio/wav",
}

// ownPath, with "games", "lessons" or "practice" after it, is a person's own pages.
const ownPath = "/my/"

// artFiles are the window's pictures and sounds, by name.
func artFiles() map[string][]byte {
	files := map[string][]byte{
		"icon.svg": assets.Icon, "friend.svg": assets.Friend, "robot.svg": assets.Robot, "trophy.svg": assets.Trophy, "medal.svg": assets.Medal,
		"glad.svg": assets.Extra("glad"), "sad.svg": assets.Extra("sad"), "tail.svg": assets.Extra("tail"),
	}
	for _, level := range ai.LevelNames() {
		files["robot-"+level+".svg"] = assets.RobotFor(level)
	}
	for _, sound := range clips.All() {
		files[string(sound)+".wav"] = clips.WAV(sound)
	}
	return files
}

// staticFiles gives the folder of the scripts, styles, pictures and sounds, and a handler that serves them.
// They wait for the first request, since making the sounds would double the time that a server takes to start.
var staticFiles = sync.OnceValues(func() (string, http.Handler) {
	files := artFiles()
	paths, _ := fs.Glob(pageFiles, "page/*.*") // the patterns are well formed
	ofClass, _ := fs.Glob(pageFiles, "page/class/*")
	for _, file := range append(paths, ofClass...) {
		content, _ := pageFiles.ReadFile(file) // embedded, so it cannot fail
		files[strings.TrimPrefix(file, "page/")] = content
	}
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sum.Write(files[name])
	}

	// The folder is named after its contents, so browsers may keep it for good:
	// on bad Wi-Fi the next page needs no file again, and an upgrade never meets an old script.
	folder, mux := fmt.Sprintf("/page/%x", sum.Sum(nil)[:6]), http.NewServeMux()
	for name, content := range files {
		if path.Ext(name) != ".html" {
			mux.Handle("GET "+folder+"/"+name, staticFile(name, content, "max-age=31536000, immutable"))
			mux.Handle("GET /page/"+name, staticFile(name, content, "no-cache"))
		}
	}
	return folder, mux
})

func addPage(mux *http.ServeMux) {
	mux.HandleFunc("GET /page/", func(w http.ResponseWriter, r *http.Request) {
		_, files := staticFiles()
		files.ServeHTTP(w, r)
	})
	mux.Handle("GET /{$}", htmlPage("home.html"))
	for start, name := range map[string]string{gamePath: "game.html", teacherPath: "teacher.html", pupilPath: "pupil.html", ownPath: "my.html"} {
		mux.Handle("GET "+start+"{id...}", htmlPage(name))
		mux.Handle("GET "+start+"{$}", http.RedirectHandler("/", http.StatusFound))
	}
}

// htmlPage fills a page with its words on the server, so that they show before any script has come.
func htmlPage(name string) http.Handler {
	fill := func(language *words.Language) http.Handler {
		page := template.New(name).Funcs(template.FuncMap{
			"say": func(id string) string { return language.Say(id) }, "language": language.Tag, "languages": words.Languages,
			"usualBook": func() (string, error) {
				text, err := json.Marshal(rulebook.BookOf(model.Classic))
				return string(text), err
			},
		})
		folder, _ := staticFiles()
		var text bytes.Buffer
		if err := template.Must(page.ParseFS(pageFiles, "page/"+name, "page/parts.html")).Execute(&text, folder); err != nil {
			panic(err) // it is built in, so the tests meet this first
		}
		return staticFile(name, text.Bytes(), "no-cache")
	}
	filled := map[*words.Language]func() http.Handler{}
	for _, language := range append([]*words.Language{words.Pseudo}, words.Languages()...) {
		filled[language] = sync.OnceValue(func() http.Handler { return fill(language) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { filled[pageLanguage(w, r)]().ServeHTTP(w, r) })
}

func staticFile(name string, content []byte, caching string) http.Handler {
	sum := sha256.Sum256(content)
	tag := fmt.Sprintf(`"%x"`, sum[:8])
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("Cache-Control", caching)
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
}
