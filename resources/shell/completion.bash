# shellcheck shell=bash
# Completes stallscope. Commands, options, examples, presets and settings are asked of the program itself.

_stallscope() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} words=
    _stallscope_ask() { LC_ALL=C "${COMP_WORDS[0]}" "$@" 2>/dev/null; }

    if [ "$COMP_CWORD" = 1 ]; then
        words="$(_stallscope_ask --help | sed -n 's/^  stallscope \([a-z][a-z-]*\).*/\1/p') presets settings --help --version"
    elif [[ $current == -* ]]; then
        words=$(_stallscope_ask "$command" --help | grep -E '^  -' | grep -oE -e '--[a-z][a-z-]*')
    else
        case $command:$previous in
        *:--set | *:--vary)
            words=$(_stallscope_ask settings | sed -n 's/^\([a-z_.0-9]*\) = .*/\1=/p')
            compopt -o nospace 2>/dev/null
            ;;
        *:--preset | presets:presets) words=$(_stallscope_ask presets | grep -oE '^[a-z0-9-]+') ;;
        export:--as) words="markdown html har csv lab curl go k6 requests httpx undici okhttp" ;;
        secret:secret) words="list set delete" ;;
        secret:delete) words=$(_stallscope_ask secret list | grep -oE '^[A-Za-z0-9_-]+') ;;
        run:run | compare:compare | audit:audit | diagnose:diagnose | simulate:simulate | examples:examples) words=$(_stallscope_ask examples | cut -d' ' -f1) ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    case $previous in
    "${COMP_WORDS[0]}" | run | compare | audit | diagnose | simulate)
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
        ;;
    esac
}

complete -o default -F _stallscope stallscope
