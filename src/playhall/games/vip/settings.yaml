teams: 4
team-size: 4
target: 10
minutes: 15
sudden-death-minutes: 2
level: auto
bots: true
bot-level: normal
friendly-fire: false
timing:
  start-s: 45          # the match starts at the first deploy, or after this long
  new-vip-s: 5
  respawn-s: 5
  protection-s: 2.5
  credit-s: 5          # enemy damage this recent takes the credit for a self-inflicted death
  combat-s: 5          # nobody deploys on a squad-mate who fired or was hurt this recently
  alarm-s: 5           # between warnings that the VIP is under attack
  loud-s: 2.5          # a shot shows its shooter on every minimap
  ping-s: 6
  ping-rest-s: 0.5
own-blast-share: 0.6
