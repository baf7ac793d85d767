# The presets of `perception.launch.py camera:=NAME`: each driver's default topics, and how to
# start it. camera_info lies beside each image.
realsense:
  color: /camera/camera/color/image_raw  # The node also finds a D405's image_rect_raw.
  depth: /camera/camera/aligned_depth_to_color/image_raw
  optical_frame: camera_color_optical_frame
  driver: ros2 launch realsense2_camera rs_launch.py align_depth.enable:=true enable_sync:=true
zed:
  color: /zed/zed_node/rgb/color/rect/image  # Before 5.1: /zed/zed_node/rgb/image_rect_color
  depth: /zed/zed_node/depth/depth_registered
  optical_frame: zed_left_camera_frame_optical
  driver: ros2 launch zed_wrapper zed_camera.launch.py camera_model:=MODEL publish_tf:=false
oak:
  color: /oak/rgb/image_rect  # Its aligned depth is rectified.
  depth: /oak/stereo/image_raw
  optical_frame: oak_rgb_camera_optical_frame
  driver: ros2 launch depthai_ros_driver camera.launch.py rectify_rgb:=true
orbbec:
  color: /camera/color/image_raw
  depth: /camera/depth/image_raw
  optical_frame: camera_color_optical_frame
  driver: ros2 launch orbbec_camera MODEL.launch.py depth_registration:=true
kinect:
  color: /rgb/image_raw
  depth: /depth_to_rgb/image_raw
  optical_frame: rgb_camera_link
  driver: ros2 launch azure_kinect_ros_driver driver.launch.py
