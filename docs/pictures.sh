#!/usr/bin/env bash
# Remakes the README's pictures. It needs a graphics driver, and Debian's xvfb, xdotool and imagemagick.
# Usage: bash docs/pictures.sh [FARSIDE]
set -euo pipefail
docs=$(dirname "$0")
farside=${1:-target/debug/farside}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch XDG_CONFIG_HOME=$scratch XDG_RUNTIME_DIR=$scratch

# Saves a scenario after the veteran has made so many of the first side's decisions.
play() {
    printf 'auto\n%.0s' $(seq "$2") >"$scratch/orders"
    "$farside" run "$1" --seed 2 --sides human,veteran --orders "$scratch/orders" --save "$scratch/$1.ron" >/dev/null
}

photograph() {
    "$farside" preview "$1" -o "$scratch/tile-$2.png" --bare --size 640x400 --from 155 --pitch 30 --zoom 1.3 "${@:3}"
}

play tornado-alley 30
photograph venus-platforms 1 --seed 1
photograph "$scratch/tornado-alley.ron" 2
photograph europa-rafts 3 --seed 1
photograph callisto-undercity 4 --seed 1
photograph neptune-vortex 5 --seed 1
photograph mars-ring-city 6 --seed 1
montage "$scratch"/tile-*.png -tile 3x -geometry +2+2 -background black -quality 88 "$docs/worlds.jpg"

play io-caldera 4
mkdir "$scratch/farside"
echo 'Settings(version: 1, quality: High, speed: Instant)' >"$scratch/farside/settings.ron"
xvfb-run --auto-servernum --server-args="-screen 0 1280x720x24" bash -ec '
    "$0" play "$1" &
    trap "kill $!" EXIT
    xdotool search --sync --name Farside sleep 15 windowfocus mousemove 340 63 sleep 2 click 1 sleep 5 key 2 sleep 5
    xdotool mousemove 590 350 sleep 1
    xdotool mousemove_relative 1 0 sleep 10
    import -window root -quality 90 "$2"' "$farside" "$scratch/io-caldera.ron" "$docs/screenshot.jpg"

"$farside" demo very-low-gravity -o "$docs/demo.gif"
