# How each bot plays. Times are [mean, deviation] in seconds.
easy:
  reaction-s: [0.75, 0.22]   # from the bite to the strike
  recast-s: [1.5, 0.5]       # from being free to cast to casting
  aim-error-m: 1.6
  jumpiness: 0.15            # the chance of striking at a fish that has not bitten
  attention: 0.25            # the chance of looking for the best water before a cast
  cunning: false             # saves Lucky Bait, and walks to better water while it waits
normal:
  reaction-s: [0.5, 0.15]
  recast-s: [0.8, 0.3]
  aim-error-m: 1.1
  jumpiness: 0.07
  attention: 0.65
  cunning: false
hard:
  reaction-s: [0.32, 0.07]
  recast-s: [0.5, 0.15]
  aim-error-m: 0.6
  jumpiness: 0.02
  attention: 1
  cunning: true
