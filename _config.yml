title: Counting Tiles
author: the Counting Tiles contributors
copyright: "2026"
logo: book/_static/logo.svg
only_build_toc_files: true

execute:
  # "cache" would keep stale results after a change in src/, and leaves {eval} blank.
  execute_notebooks: inline
  run_in_temp: true # an empty folder, as for a downloaded notebook
  stderr_output: warn
  timeout: 600

parse:
  myst_enable_extensions: [amsmath, attrs_block, attrs_inline, colon_fence, deflist, dollarmath, smartquotes]

html:
  favicon: book/_static/logo.svg

latex:
  use_jupyterbook_latex: false # Chromium prints the PDF

bibtex_bibfiles: [book/references.bib]

sphinx:
  local_extensions:
    tilebook: book/_ext
  config:
    # The whole list, so as to leave out what the book doesn't use. Thebe's script would fail on every page.
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx.ext.autodoc
      - sphinx.ext.napoleon
      - sphinx_book_theme
      - sphinx_comments
      - sphinx_copybutton
      - sphinx_exercise
      - sphinx_external_toc
      - sphinx_proof
      - sphinxcontrib.bibtex
      - tilebook
    include_patterns: ["book/*.md", "book/labs/*.md", "book/slides/*.md"] # or .venv is scanned too
    language: en
    nb_execution_raise_on_error: true
    nb_execution_show_tb: true
    nb_merge_streams: true
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
    myst_update_mathjax: false # so that math in a table is typeset too
    nb_eval_name_regex: "" # {eval} takes any expression
    mathjax_path: mathjax/tex-chtml.js
    mathjax3_config:
      tex: { displayMath: [['\[', '\]']] } # dollar signs in an output stay text
      options: { enableMenu: false } # it offers parts of MathJax that the site leaves out
    # [words](#lemma) names both a page and the label at its top, and either will do.
    suppress_warnings: [myst.domains, myst.xref_ambiguous]
    autodoc_typehints: none
    default_role: literal # `name` in a docstring is code
    nitpick_ignore_regex: [["py:class", ".*"]] # the types that docstrings name in words
    bibtex_default_style: plain
    bibtex_reference_style: author_year
    numfig_format: { figure: Figure %s }
    exercise_style: solution_follow_exercise
    html_use_index: false
    templates_path: [book/_ext/tilebook/templates]
    html_static_path: [book/_static]
    html_css_files: [book.css]
    html_context: { default_mode: auto }
    html_theme_options:
      home_page_in_toc: true
      logo: { text: Counting Tiles, alt_text: "" }
      search_bar_text: Search this book
      use_fullscreen_button: false
