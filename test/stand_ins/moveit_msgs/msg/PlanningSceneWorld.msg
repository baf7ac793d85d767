CollisionObject[] collision_objects
