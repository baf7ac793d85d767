cmake_minimum_required(VERSION 3.16)
project(fruit_perception)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)

file(GLOB interfaces RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces}
  DEPENDENCIES action_msgs geometry_msgs std_msgs)

# CMake refuses to export NumPy's include folder if its virtual environment is inside the checkout.
set(bindings ${PROJECT_NAME}__rosidl_generator_py)
if(TARGET ${bindings})
  get_property(folders TARGET ${bindings} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
  list(TRANSFORM folders REPLACE "^/.+" "$<BUILD_INTERFACE:\\0>")
  set_property(TARGET ${bindings} PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${folders})
endif()

install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN "__pycache__" EXCLUDE)

file(GLOB launchers CONFIGURE_DEPENDS scripts/*)
install(PROGRAMS ${launchers} DESTINATION lib/${PROJECT_NAME})

ament_export_dependencies(rosidl_default_runtime)
ament_package()

# rosidl installs a Python package of this name, which ament_python_install_package would clash
# with before Lyrical. Ours goes into the same folder, and our __init__.py must replace its empty
# one. From Lyrical on, ament_package() installs that, so these rules must come after it.
ament_get_python_install_dir(python_dir)
install(DIRECTORY ${PROJECT_NAME} DESTINATION "${python_dir}"
  PATTERN "__pycache__" EXCLUDE
  PATTERN "config" EXCLUDE
  PATTERN "msg" EXCLUDE)
# In the source these two are links, which would dangle once installed.
install(DIRECTORY config DESTINATION "${python_dir}/${PROJECT_NAME}")
install(DIRECTORY msg DESTINATION "${python_dir}/${PROJECT_NAME}/io/messages")
