# Source this in bash, with a virtual environment active that has ROS or its wheels.
# It builds the package, and the stand-ins for what ROS lacks here, and puts them on the paths.

_checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
_workspace=$VIRTUAL_ENV/colcon
export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST

if [ -d "$VIRTUAL_ENV/share/rclpy" ]; then
    export AMENT_PREFIX_PATH=${AMENT_PREFIX_PATH:+$AMENT_PREFIX_PATH:}$VIRTUAL_ENV
    export CMAKE_PREFIX_PATH=$AMENT_PREFIX_PATH
    # The wheels name include folders of the machine that built them.
    grep -l '"/opt/python/' "$VIRTUAL_ENV"/share/*/cmake/export_*_pyExport.cmake |
        xargs -r -d '\n' sed -i 's|\(INTERFACE_INCLUDE_DIRECTORIES\) "/opt/python/.*"|\1 ""|'
fi

_packages=("$_checkout")
for _manifest in "$_checkout"/test/stand_ins/*/package.xml; do
    _folder=$(dirname "$_manifest")
    python -c "import $(basename "$_folder").msg" 2>/dev/null || _packages+=("$_folder")
done
colcon --log-base "$_workspace/log" build --paths "${_packages[@]}" \
    --build-base "$_workspace/build" --install-base "$_workspace/install" \
    --event-handlers console_direct- console_cohesion- console_stderr+ summary+ \
    --cmake-args --no-warn-unused-cli -Wno-dev -DBUILD_TESTING=OFF \
    -DPython3_EXECUTABLE="$VIRTUAL_ENV/bin/python" || return

for _folder in "${_packages[@]}"; do
    _name=$(sed -n 's|.*<name>\(.*\)</name>|\1|p' "$_folder/package.xml")
    source "$_workspace/install/$_name/share/$_name/package.bash"
done
# Last on the path, after site-packages too, so that a real package wins.
_site=$(python -c "import sysconfig; print(sysconfig.get_path('purelib'))")
echo "$_checkout/test/stand_ins/python" >"$_site/stand_ins.pth"
