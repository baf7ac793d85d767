string link_name
CollisionObject object
string[] touch_links
