cmake_minimum_required(VERSION 3.16)
project(tf2_msgs)
set(dependencies geometry_msgs std_msgs)
include(../interfaces.cmake)
