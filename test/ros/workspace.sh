# Source this in bash, with a virtual environment active that has ROS or its wheels.
# It builds the package, and the stand-ins for what ROS lacks here, and puts them on the paths.

_checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
_workspace=$VIRTUAL_ENV/colcon
export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST

if [ -d "$VIRTUAL_ENV/share/rclpy" ]; then
    export AMENT_PREFIX_PATH=${AMENT_PREFIX_PATH:+$AMENT_PREFIX_PATH:}$VIRTUAL_ENV
    export CMAKE_PREFIX_PATH=$AMENT_PREFIX_PATH
    # The wheels name include folders of the machine that built them.
    for _file in $(cd "$VIRTUAL_ENV" && grep -l '"/opt/python/' share/*/cmake/*_pyExport.cmake); do
        sed -i 's|\(INTERFACE_INCLUDE_DIRECTORIES\) "/opt/python/.*"|\1 ""|' "$VIRTUAL_ENV/$_file"
    done
fi

_packages=("$_checkout")
for _manifest in "$_checkout"/test/stand_ins/*/package.xml; do
    _folder=$(dirname "$_manifest")
    python -c "import $(basename "$_folder").msg" 2>/dev/null || _packages+=("$_folder")
done
echo "colcon build: ${_packages[*]##*/}"
mkdir -p "$_workspace"
colcon --log-base /dev/null build --paths "${_packages[@]}" \
    --build-base "$_workspace/build" --install-base "$_workspace/install" \
    --cmake-args -DBUILD_TESTING=OFF -DPython3_EXECUTABLE="$VIRTUAL_ENV/bin/python" \
    >"$_workspace/build.log" 2>&1 || { tail -n 60 "$_workspace/build.log"; return 1; }

for _folder in "${_packages[@]}"; do
    _name=$(sed -n 's|.*<name>\(.*\)</name>|\1|p' "$_folder/package.xml")
    source "$_workspace/install/$_name/share/$_name/package.bash"
done

_site=$(python -c "import sysconfig; print(sysconfig.get_path('purelib'))")
# Last on the path, so that a real package wins.
echo "$_checkout/test/stand_ins/python" >"$_site/stand_ins.pth"
# Debian's cv_bridge serves, but the rest of its folder is ROS 1.
_bridge=/usr/lib/python3/dist-packages/cv_bridge
if [ -d "$_bridge" ] && [ ! -e "$_site/cv_bridge" ]; then
    ln -s "$_bridge" "$_site/cv_bridge"
    python -c "from cv_bridge import cvtColorForDisplay" 2>/dev/null || rm "$_site/cv_bridge"
fi
