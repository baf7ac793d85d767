cmake_minimum_required(VERSION 3.16)
project(control_msgs)
set(dependencies action_msgs sensor_msgs)
include(../interfaces.cmake)
