import{a as tt,b as qt}from"./with-rounds.js?{edition}";import{Aa as F,Ba as I,Ca as q,Da as Y,Ea as R,Ga as E,H as P,Ha as Lt,I as B,Ia as Ot,K as O,Ka as Tt,L as pt,La as Z,M as ut,N as K,O as Q,P as T,Q as U,T as z,U as dt,V as ft,_a as At,a as t,b as nt,c as g,d as st,f as at,ga as X,gb as Et,h as rt,ha as bt,hb as S,i as it,ia as ht,ib as jt,j as W,ja as gt,jb as zt,k as lt,ka as yt,kb as It,l as e,ma as vt,n as j,na as kt,o as M,oa as _t,p as ct,pa as wt,qa as xt,r as $t,s as D,t as H,u as J,va as St,w as mt,wa as Ct,x as A,za as Pt}from"./page.js?{edition}";var Yt=["name","opponent","month","board"],Vt=["Walrus","Narwhal","Puffin","Beluga"],Qt=i=>Object.fromEntries([...i.map(n=>[I({name:n,level:n}),n]),...Vt.map(n=>[j("bot",n),n])]);function Xt({client:i,route:n}){var y,b;let s=Object.fromEntries(Yt.map($=>[$,n.get($)||void 0])),r=n.has("everything"),u=s.name||s.opponent?Qt((b=(y=i.state.server)==null?void 0:y.levels)!=null?b:[]):void 0,a={...s,everything:r,bot_names:u},{first:o,games:d,more:f}=B(i,{type:"list_games",...a}),m=P(i,{type:"list_players"});function c($,_){let w=new URLSearchParams(n);_?w.set($,_):w.delete($),mt(`?${w}`)}let p=$=>{var _;return t`<label class="field"
      >${e(`club.${$==="name"?"player":$}`)}<input
        list="players"
        maxlength="24"
        placeholder=${e("club.anybody")}
        value=${(_=s[$])!=null?_:""}
        onInput=${T(w=>c($,w))}
    /></label>`},h=($,_=[],w)=>{var C;return t`<label class="field"
      >${e(`club.${$}`)}<select
        value=${(C=s[$])!=null?C:""}
        onChange=${T(v=>c($,v))}
      >
        <option value="">${e("club.any")}</option>
        ${_.map(v=>t`<option value=${v}>${w(v)}</option>`)}
      </select></label
    >`};return t`
    <${S} title=${e("lobby.history")}>
      <${It} client=${i} title=${e("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${p("name")}${p("opponent")}
        ${h("month",o==null?void 0:o.months,$=>F(`${$}-15T12:00`,{year:"numeric",month:"long"}))}
        ${h("board",o==null?void 0:o.boards,$=>j("board.name",$))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${r}
            onChange=${()=>c("everything",r?"":"1")}
          />${e("club.everything")}
        </label>
        <datalist id="players">
          ${(m==null?void 0:m.type)==="players"&&m.players.map($=>t`<option value=${I($)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${o&&e("club.found",{count:d.length})}</p>
        ${o&&t`<${R} ...${{games:d,more:f}} />`}
      </section>
    <//>
  `}function Zt({client:i}){let n=P(i,{type:"list_players"}),s=(n==null?void 0:n.type)==="players"?n.players.filter(({banned:o})=>!o):[],r=s.filter(({games:o,level:d})=>o>0||d),l=r.filter(({level:o})=>!o),u=s.filter(o=>!r.includes(o)),a=r.map(o=>{var d;return t`
      <tr
        class=${nt({yardstick:o.level,own:o.number===((d=i.identity.me)==null?void 0:d.number)})}
      >
        <td>${l.indexOf(o)+1||""}</td>
        <th scope="row"><${q} player=${o} /></th>
        <td><${Y} player=${o} /></td>
        <td>${o.games}</td>
      </tr>
    `});return t`
    <${S} title=${e("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(o=>t`<th scope="col">${e(`club.${o}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${a}
          </tbody>
        </table>
        <p class="quiet">${e("club.how")}</p>
      </section>
      ${u.length>0&&t`<section class="card">
          <h2>${e("club.unranked")}</h2>
          <p class="actions">${u.map(o=>t`<${q} player=${o} />`)}</p>
        </section>`}
    <//>
  `}var[G,V,Nt,et,ot]=[300,90,32,8,16];function te({client:i,number:n}){let s=i.identity.state.players.find(f=>f.number===n),r=P(i,{type:"show_player",player:n},s==null?void 0:s.name),{first:l,games:u,more:a}=B(i,{type:"list_games",player:n},s==null?void 0:s.name);if((r==null?void 0:r.type)!=="profile"){let f=(r==null?void 0:r.type)==="refused"?M(r):e("link.connecting");return t`<${S} title=${e("club.player")}><p class="card">${f}</p><//>`}let{player:o,ratings:d}=r;return t`
    <${S} title=${I(o)}>
      <section class="card">
        <p class="standing">
          ${o.games>0&&t`<${Y} player=${o} />`}
          <span class="quiet"
            >${e(o.games>0?"club.rated_games":"club.no_rating",{count:o.games})}</span
          >
        </p>
        ${d.length>0&&t`<${ee} ratings=${d} />`}
      </section>
      ${r.rivals.length>0&&t`<${oe} ...${r} />`}
      ${s&&!s.banned&&t`<${Et} ...${{client:i,own:s}} />`}
      <section class="card">
        <h2>${e("club.games")}</h2>
        ${l&&t`<${R} ...${{games:u,more:a}} />`}
      </section>
    <//>
  `}function ee({ratings:i}){let n=i.map(({rating:m})=>m),[s,r]=[Math.floor(Math.min(...n)/50-.1)*50,Math.ceil(Math.max(...n)/50+.1)*50],l=i.length-1,u=m=>l?m/l*G:G/2,a=m=>(r-m)/(r-s)*V,[o,d]=[F(i[0].time),F(i[l].time)],f=e("club.chart",{from:o,to:d,first:n[0],last:n[l],best:Math.max(...n)});return t`
    <svg
      class="chart ratings"
      viewBox="${-Nt} ${-et} ${G+Nt+et} ${V+et+ot}"
      role="img"
      aria-label=${f}
    >
      ${[s,(s+r)/2,r].map(m=>t`<path class="level" d="M0 ${a(m)}H${G}" /><text x="-6" y=${a(m)+3}>${m}</text>`)}
      <polyline points=${n.map((m,c)=>`${u(c)},${a(m)}`).join(" ")} />
      <circle cx=${u(l)} cy=${a(n[l])} r="3" />
      <text class="first" y=${V+ot-3}>${o}</text>
      <text x=${G} y=${V+ot-3}>${d}</text>
    </svg>
  `}function oe({player:i,rivals:n}){let s=r=>`?history&${new URLSearchParams({name:I(i),opponent:r})}`;return t`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(r=>t`<th scope="col">${e(`club.${r}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(({rival:r,ahead:l,behind:u,tied:a})=>t`
              <tr>
                <th scope="row"><${q} player=${r} /></th>
                <td>${l}</td>
                <td>${u}</td>
                <td>${a}</td>
                <td>
                  <a class="player-link" href=${s(I(r))} onClick=${A}
                    >${l+u+a}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function Mt({jobs:i=[]}){return t`<div class="jobs" role="status">
    ${i.map(({kind:n,stage:s,done:r=0,total:l,problem:u})=>t`<label class="card">
          <span
            ><b>${e(`job.${n}`)}</b> ${e(`job.${s}`)} ${l&&`${r} / ${l}`}</span
          >
          ${l?t`<progress value=${r} max=${l} />`:t`<progress />`}
          ${u&&t`<span class="caution">${e("job.problem",{problem:u})}</span>`}
        </label>`)}
  </div>`}var ne=60;function Bt({client:i,order:n,edition:s,barred:r=[]}){let[[l,u],[a,o]]=[g(""),g(0)],d=P(i,{type:"list_players"},s),f=((d==null?void 0:d.type)==="players"?d.players:[]).filter(({level:p})=>!p).sort((p,h)=>h.number-p.number),m=f.filter(({name:p})=>p.toLowerCase().includes(l.trim().toLowerCase())),c=f.find(p=>p.number===a);return t`
    <label class="field"
      >${e("host.find",{count:f.length})}<input
        value=${l}
        onInput=${T(u)}
    /></label>
    <ul class="seats">
      ${m.slice(0,ne).map(p=>t`<li key=${p.number}>
            <span class="name"
              ><${q}
                player=${p}
              />${p.banned&&t`<small class="away">${e("host.banned")}</small>`}</span
            >
            <button
              aria-label=${e("host.manage.named",{name:p.name})}
              onClick=${()=>o(p.number)}
            >
              ${e("host.manage")}
            </button>
          </li>`)}
      ${r.map(p=>t`<li key=${p}>
            <span class="name quiet">${e("host.barred",{player:p})}</span>
            ${E("host.unban",()=>n({type:"ban",player:p,banned:!1}))}
          </li>`)}
    </ul>
    ${c&&t`<${K} title=${c.name} onClose=${()=>o(0)}><${se} ...${{order:n,player:c,people:f}} /><//>`}
  `}function se({order:i,player:{number:n,name:s,banned:r,has_pin:l},people:u}){let[a,o]=g(""),d=u.filter(({number:c})=>c!==n).sort((c,p)=>c.name.localeCompare(p.name)),f=d.find(({number:c})=>`${c}`===a),m=(c,p)=>t`<${O}
      key=${c+a}
      label=${e(`host.${c}`)}
      question=${e(`host.${c}.sure`,{name:s,heir:f==null?void 0:f.name})}
      onConfirm=${()=>i({type:c,player:n,...p})}
    />`;return t`
    <${z}
      label=${e("host.name")}
      name=${s}
      action=${e("menu.rename")}
      onName=${c=>i({type:"rename_player",player:n,name:c})}
    />
    <label class="field"
      >${e("host.same_as")}<select value=${a} onChange=${T(o)}>
        <option value="">${e("host.nobody")}</option>
        ${d.map(c=>t`<option value=${c.number}>${c.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${f&&m("merge",{into:f.number})}
      ${r?E("host.unban",()=>i({type:"ban",player:n,banned:!1})):m("ban")}
      ${l&&m("set_pin")} ${m("erase")}
    </div>
  `}async function Rt(i){let n=await i.asHost({type:"prepare_backup"});if(n.type!=="backup_link")return!1;let s={href:n.link,download:"iceflow-backup.zip"};return Object.assign(document.createElement("a"),s).click(),!0}function Dt({client:i,order:n,server:s,overview:r}){var y;let[[l,u],[a,o]]=[g(s.name),g("")],[d]=g((y=s.offers)!=null?y:[]),[f,m]=g(!1);async function c(b){m(!1);let $=await n({type:"configure",...b});return m($),$}async function p(b){await c({password:b})&&(lt("password",b),o(""))}function h({name:b,values:$}){var w,C;let _=JSON.stringify((C=(w=s.offers)==null?void 0:w.find(v=>v.name===b))==null?void 0:C.values[0]);return t`<${U}
      legend=${j("new",b)}
      options=${$.map(v=>[v,t`<bdi>${Tt(b,v)}</bdi>`])}
      value=${$.find(v=>JSON.stringify(v)===_)}
      onPick=${v=>c({usual:{[b]:v}})}
    />`}return t`
    <${Q} class="with-button" onSend=${()=>c({name:l})}>
      <label class="field"
        >${e("host.server_name")}<input maxlength="60" value=${l} onInput=${T(u)}
      /></label>
      <button disabled=${l===s.name}>${e("menu.rename")}</button>
    <//>
    <${Q} class="with-button" onSend=${()=>p(a)}>
      <label class="field"
        >${e(r.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${a}
          onInput=${T(o)}
      /></label>
      <button disabled=${!a.trim()}>${e("common.save")}</button>
    <//>
    <div class="actions">
      ${r.has_password&&Lt("host.unlock",()=>p(""))}
      <span class="quiet" role="status">${f&&e("host.saved")}</span>
    </div>
    <${Pt} client=${i} />
    <h2>${e("host.usual")}</h2>
    ${d.map(h)}
  `}function Ht({client:i,overview:n}){let{disk_bytes:s,free_bytes:r,tables:l,copied_steps:u,abandoned:a}=n,[o,d]=g(!1),f=(p,h=0)=>p.toLocaleString($t.language,{maximumFractionDigits:h}),m=Object.entries({copied_steps:u,abandoned:a}).map(([p,{used:h,cap:y}])=>t`<label class="field"
        >${e(`host.${p}`,{used:f(h),cap:f(y)})}<meter
          value=${h}
          max=${y}
      /></label>`),c=async()=>d(!await Rt(i));return t`
    <h2>${e("host.storage")}</h2>
    <p>
      ${e("host.disk",{tables:f(l),used:f(s/1e6,1),free:f(r/1e9,1)})}
    </p>
    ${m}
    <div class="actions">${E("host.backup",c)}</div>
    <p class=${o?"caution":"quiet"} role="status">
      ${e(o?"host.backup.failed":"host.backup.how")}
    </p>
  `}var ae=["","people","bots","import","abandoned"],Ft=200;function Gt({client:i,order:n,edition:s}){let[r,l]=g(""),[u,a]=g([]),o={token:W("host"),kind:r||void 0},{first:d,games:f,more:m}=B(i,{type:"list_all_tables",...o},s),c=f.map(({code:$})=>$),p=c.filter($=>u.includes($));async function h(){for(let $=0;$<p.length;$+=Ft)await n({type:"delete_tables",codes:p.slice($,$+Ft)})}let y=({code:$})=>t`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${e("seating.heading",{code:$})}
        checked=${p.includes($)}
        onChange=${()=>a(p.includes($)?p.filter(_=>_!==$):[...p,$])}
    /></label>`,b=p.length;return t`
    <${U}
      legend=${e("host.show")}
      options=${ae.map($=>[$,e($?`club.kind.${$}`:"club.any")])}
      value=${r}
      onPick=${l}
    />
    <div class="actions">
      ${b<c.length?E("host.tick_all",()=>a(c)):b>0&&E("host.tick_none",()=>a([]))}
      ${b>0&&t`<${O} key=${b} label=${e("host.delete",{count:b})} question=${e("host.delete.sure",{count:b})} onConfirm=${h} />`}
    </div>
    ${d&&t`<${R} ...${{games:f,more:m}} before=${y} />`}
  `}var[re,Wt]=[2500,500];function ie({client:i,state:{server:n}}){let[[s,r],[l,u]]=[g(""),g(0)],a=le(i,l);if((a==null?void 0:a.type)!=="overview"||!n){let m=(a==null?void 0:a.type)==="refused"?`${M(a)} ${e("host.link")}`:e("link.connecting");return t`<${S} title=${e("lobby.host")}><p class="card">${m}</p><//>`}let o={client:i,edition:l,async order(m){let c=()=>u(y=>y+1),p=setTimeout(c,Wt),{type:h}=await i.asHost(m);return clearTimeout(p),c(),h!=="refused"}},d={visitors:t`<${ce} ...${a} />`,tables:t`<${Gt} ...${o} />`,players:t`<${Bt} ...${o} barred=${a.barred} />`,server:t`<${Dt} ...${{...o,server:n,overview:a}} /><${Ht}
        ...${{client:i,overview:a}}
      />`},f=Object.fromEntries(Object.entries(d).map(([m,c])=>[m,{title:e(`host.${m}`),content:m===(s||"visitors")&&c}]));return t`
    <${S} title=${e("lobby.host")}>
      <${Mt} jobs=${a.jobs} />
      <${At} ...${{panels:f,picked:s,onPick:r}} />
    <//>
  `}function le(i,n){var u;let[s,r]=g(0),l=P(i,{type:"oversee",token:(u=W("host"))!=null?u:""},`${n} ${s}`);return st(()=>{if((l==null?void 0:l.type)!=="overview")return;let a=setTimeout(()=>r(s+1),l.jobs?Wt:re);return()=>clearTimeout(a)},[l]),l}function ce({visitors:i}){return t`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(n=>t`<th scope="col">${e(`host.${n}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(({name:n,address:s,table:r,connections:l})=>t`
            <tr>
              <th scope="row">
                <bdi>${n!=null?n:e("host.guest")}</bdi>${l>1&&` ×${l}`}
              </th>
              <td><bdi>${s}</bdi></td>
              <td>
                ${r?t`<a class="code player-link" href=${H(r,!0)} onClick=${A}>${r}</a>`:e("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}var $e=600,me=["in","resting"];function Jt({server:i,view:n,may:s,act:r}){let{code:l,rounds:u,final:a,played:o,status:d,draft:f}=n,m=o.length+1,c=d!=="finished"&&!s("end_table"),p=(k,L,x)=>t`<button onClick=${()=>r(L,x)}>${k}</button>`,h=(k,L)=>s(L)&&t`<${O}
      label=${e(k)}
      question=${e(`${k}.sure`)}
      onConfirm=${()=>r(L)}
    />`,y=at(-1/0),b=(k,L)=>t`<button onClick=${({timeStamp:N,detail:Ut})=>{Ut>0&&(y.current=N),r("replan",{rounds:u,final:a,...L})}}>${e(k)}</button>`,$=k=>{k.detail&&k.timeStamp-y.current<$e&&k.stopPropagation()},[_,w]=g("");async function C(){let k=it();(await r("share_event",{link:k})).type==="accepted"&&w(k)}let v=s("replan")&&t`<div class="actions">
      ${b("event.add_round",{rounds:u+1})}
      ${u>Math.max(o.length,1)&&b("event.drop_round",{rounds:u-1})}
      ${b(a?"event.drop_final":"event.add_final",{final:!a})}
    </div>`;return t`
    <section class="card" onClickCapture=${$}>
      <h2>${e("event.organiser")}</h2>
      ${c&&t`<button
          class="primary"
          disabled=${!s("start_round")}
          onClick=${()=>r("start_round",{round:m})}
        >
          ${m>u?e("event.start.final"):e("event.start",{round:m})}
        </button>`}
      ${c&&f.length===0&&t`<p class="quiet">${e("event.start.waiting")}</p>`}
      ${o.length>0&&v}
      <details>
        <summary>${e("event.more")}</summary>
        <div class="stack">
          ${o.length===0&&v}
          ${s("enter_bot")&&t`<div class="actions" role="group" aria-label=${e("event.add_bot")}>
              <span>${e("event.add_bot")}</span>
              ${i.levels.map(k=>p(j("level",k),"enter_bot",{level:k}))}
            </div>`}
          <div class="actions">
            ${o.length>0&&h("event.finish","finish_event")}${h("event.delete","delete_event")}
          </div>
          ${_?t`<${Ct}
                    label=${e("event.private_link")}
                    link=${J(i,`${D(l)}#organiser=${_}`)}
                  />
                  <p class="quiet">${e("event.share.about")}</p>`:t`<button onClick=${C}>${e("event.share")}</button>`}
        </div>
      </details>
    </section>
  `}function Kt({view:i,act:n,entrant:s}){let[r,l]=g(!1),{presence:u="in"}=i.entrants[s],a=ct(i.entrants[s]),o=d=>()=>(l(!1),n("set_presence",{entrant:s,presence:d}));return t`
    <${ut} glyph="menu" label=${e("event.set",{name:a})} onClick=${()=>l(!0)} />
    ${r&&t`<${K} title=${a} onClose=${()=>l(!1)}>
        <div class="actions">
          ${me.map(d=>d!==u&&t`<button onClick=${o(d)}>${e(`event.set.${d}`)}</button>`)}
          ${u!=="left"&&t`<${O} label=${e("event.set.left")} question=${e("event.be.left.sure")} onConfirm=${o("left")} />`}
        </div>
        <p class="quiet">${e("event.set.about")}</p>
      <//>`}
  `}var pe=20;function ue({client:i,state:{server:n},code:s}){var v,k,L;let[r,l]=g(!1),u=(k=(v=i.events.followed[s])==null?void 0:v.role.may)==null?void 0:k.includes("delete_event"),{view:a,role:o,refused:d}=(L=dt(i,s,r||u?1/0:pe))!=null?L:{};if(!a||!o||!n)return t`<${S} title=${e("lobby.events")}>
      <section class="card">
        <p>${d?M(d):e("link.connecting")}</p>
        ${d&&t`<a class="button" href="./" onClick=${A}>${e("ending.lobby")}</a>`}
      </section>
    <//>`;let f=x=>{var N;return!!((N=o.may)!=null&&N.includes(x))},m={client:i,server:n,view:a,role:o,may:f,act:ft(i,s)},{played:c,draft:p,status:h}=a,[y,b]=[h==="finished",c.length-1],$=x=>t`<${Kt} ...${{...m,entrant:x}} />`,_=c.map((x,N)=>N).filter(x=>y||p.length>0||x<b),w=t`<section class="card">
    ${!y&&t`<${St} label=${e("event.invite")} link=${J(n,D(s))} />`}
    <div class="actions">
      <a class="button" href="${D(s)}&tv" target="_blank"
        ><${pt} name="screen" />${e("lobby.tv")}</a
      >
      ${c.length>0&&t`<${Z} href="events/${s}/standings.csv" name="iceflow-${s}.csv" label=${e("event.csv")} /><${Z} href="events/${s}/standings.json" name="iceflow-${s}.json" label=${e("event.json")} />`}
    </div>
  </section>`,C=h==="open"&&f("replan");return t`
    <${S} title=${a.name}>
      <section class="card event">
        <header>
          <h2>${bt(a)}</h2>
          <${xt} ...${{client:i,view:a}} />
        </header>
        ${y?c.length>0&&t`<${wt} view=${a} />`:t`<p class="quiet">${ht(a)}</p>`}
        <${de} ...${m} />
      </section>
      ${f("delete_event")&&t`<${Jt} ...${m} />`} ${C&&w}
      ${a.order.length>0&&t`<section class="card">
          ${c.length>0&&t`<h2>${e("event.standings")}</h2>`}
          <${_t} view=${a} own=${o.entrant} tool=${f("arrange")&&$} />
          ${!!a.unlisted&&t`<button class="plain" onClick=${()=>l(!0)}>${e("event.show_all",{count:gt(a)})}</button>`}
          ${c.length>0&&t`<p class="quiet">${e("event.how")} ${a.final&&e("event.how.final")}</p>`}
        </section>`}
      ${p.flat().length>0&&(c.length>0||f("swap_seats"))&&t`<section class="card">
          <h2>${e("event.draft")}</h2>
          <${qt} ...${m} />
        </section>`}
      ${c.length>0&&t`<section class="card">
          ${!_.includes(b)&&t`<h2>${X(a,b)}</h2>
              <${tt} ...${m} index=${b} />`}
          ${_.reverse().map(x=>t`<details key=${x}>
                <summary>${X(a,x)}</summary>
                <${tt} ...${{...m,index:x}} />
              </details>`)}
        </section>`}
      ${!C&&w}
    <//>
  `}function de({client:i,view:n,role:s,may:r,act:l}){var b;let{entrant:u,table:a}=s,[o,{me:d}]=[n.entrants[u!=null?u:-1],i.identity],f=$=>jt(i,n.code,$),m=$=>()=>l("set_presence",{entrant:u,presence:$}),c=o!=null&&o.presence?"in":"resting",p=n.played[n.played.length-1],h=!a&&n.status==="playing"&&p.final&&p.tables[0],y=o&&!o.final_place&&yt(n);return t`
    <p role="status">
      <strong>${vt(n,s)}</strong>
      ${y&&` ${e("event.your_place",{place:o.place,points:(b=o.points)!=null?b:0})}`}
    </p>
    ${n.tie&&t`<p class="quiet">${kt(n)}</p>`}
    ${h&&t`<a class="button primary" href=${H(h)} onClick=${A}>${e("event.watch_final")}</a>`}
    ${a&&t`<a class="button primary" href=${H(a)} onClick=${A}>${e("event.to_table")}</a>`}
    ${!o&&!h&&r("check_in")&&(d?t`<button class="primary" onClick=${()=>f("")}>
            ${e("event.check_in.as",{name:d.name})}
          </button>`:t`<${z}
              name=${rt()}
              action=${e("event.check_in")}
              primary
              needed
              onName=${f}
            />
            <${Ot} client=${i} />`)}
    ${o&&!h&&r("set_presence")&&t`<div class="actions">
        <button class=${o.presence?"primary":""} onClick=${m(c)}>
          ${e(`event.be.${c}`)}
        </button>
        ${o.presence!=="left"&&t`<${O} label=${e("event.be.left")} question=${e("event.be.left.sure")} onConfirm=${m("left")} />`}
      </div>`}
  `}export{zt as EventList,ue as EventPage,Xt as History,ie as HostPage,Zt as Leaderboard,te as PlayerPage};
