var hm=Object.defineProperty;var qi=e=>{throw TypeError(e)};var Am=(e,t,n)=>t in e?hm(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var xe=(e,t,n)=>Am(e,typeof t!="symbol"?t+"":t,n),Vs=(e,t,n)=>t.has(e)||qi("Cannot "+n);var _=(e,t,n)=>(Vs(e,t,"read from private field"),n?n.call(e):t.get(e)),D=(e,t,n)=>t.has(e)?qi("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),R=(e,t,n,o)=>(Vs(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),v=(e,t,n)=>(Vs(e,t,"access private method"),n);var Zs=(e,t,n,o)=>({set _(s){R(e,t,s,n)},get _(){return _(e,t,o)}});var X,Ki,$m,_e,Js,zo,Yi,Do,Xi,nr,tr,Vi,Qn=Symbol.for("pv"),Po={},Uo=[],gm=/^m(i|n|o|s|text|space)$/,or=Array.isArray,sr=Uo.slice,Ne=Object.assign;function Re(e){e&&e.parentNode&&e.remove()}function Zi(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?sr.call(arguments,2):n),qn(e,i,o,s,null)}function qn(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Qn,__v:s||++Ki,__i:-1,__u:0};return!s&&X.vnode&&X.vnode(r),r}function Fo(e){return e.children}function Ro(e,t){this.props=e,this.context=t,this.__g=0}function ze(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ze(e.__,e.__i+1)}function er(e){(8&e.__g||(e.__g|=8,_e.push(e),zo++))&&Js==X.debounceRendering||((Js=X.debounceRendering)||queueMicrotask)(Ji)}function Ji(){try{for(var e,t,n,o,s,r,i,a=1;_e.length;)if(X.__k&&X.__k(),_e.length>a&&_e.sort(Yi),e=_e.shift(),a=_e.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Ne({constructor:Qn},t)).__v=t.__v+1,X.vnode&&X.vnode(n),ir(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||ze(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,oa(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(zo=_e.length)&&(Js||queueMicrotask)(Ji)}}function ta(e,t,n,o,s,r,i,a,c,u,f){var d,h,p,A,$,g,y,x=o.__k||Uo;for(or(t)||(t=[t]),c=ym(n,t,x,c,g=t.length),d=0;d<g;d++)(p=n.__k[d])!=null&&(h=~p.__i&&x[p.__i]||Po,p.__i=d,y=ir(e,p,h,s,r,i,a,c,u,f),A=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&ar(h.ref,null,p,h),p.ref&&f.push(p.ref,p.__c||A,p)),$=$||A,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&y!==void 0?c=y:A&&(c=A.nextSibling):c=ea(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=$,c}function ym(e,t,n,o,s){var r,i,a,c,u,f,d,h,p,A=n.length,$=A,g=0,y=0,x=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=x[r]=qn(null,i):or(i)?i=x[r]=qn(Fo,{children:i}):i.constructor===Qn&&i.__b?i=x[r]=qn(i.type,i.props,i.key,i.ref,i.__v):x[r]=i,c=r+g,i.__=e,i.__b=e.__b+1,a=null,~(u=i.__i=wm(i,n,c,$))&&($--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,u==c-1?g--:u==c+1?g++:u!=c&&(u>c?g--:g++,y=1)):(~u||(s>A?g--:s<A&&g++),typeof i.type!="function"&&(i.__u|=4))):x[r]=null;if(y){for(f=[],d=[],r=0;r<s;r++)if((i=x[r])&&16&i.__u){for(g=0,h=f.length;g<h;)f[p=g+h>>1]<i.__i?g=p+1:h=p;f[g]=i.__i,d[r]=g+1}for(g=f.length;r--;)d[r]&&(d[r]==g?g--:x[r].__u|=4)}if($)for(r=0;r<A;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=ze(a)),cr(a,a));return o}function ea(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=ea(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=ze(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function rr(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(or(e)?e.some(function(n){rr(n,t)}):t.push(e)),t}function wm(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function Qi(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Lo(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Qi(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Qi(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=tr[t]||(tr[t]=xm(t)),(e.__a||(e.__a={}))[t]=nr,r=t!=(t=t.replace(Xi,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function xm(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Do]==null)t[Do]=nr++;else if(t[Do]<this.__a[e])return;return n(X.event?X.event(t):t)}}}function ir(e,t,n,o,s,r,i,a,c,u){var f,d,h,p,A,$,g,y,x,S,k,L,z,G,F,V,H,q,M=t.type;if(t.constructor!==Qn)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,d=r=[],f.nodeType==8?a=No(f,r):r.push(f),a=r[0]||a),(f=X.__b)&&f(t);t:if(typeof M=="function"){h=i.length;try{if(y=t.props,x=(f=M.prototype)&&f.render,S=(f=M.contextType)&&o[f.__c],k=f?S?S.props.value:f.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(x?t.__c=p=new M(y,k):(t.__c=p=new Ro(y,k),p.constructor=M,p.render=vm),S&&S.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),x&&(p.__s||(p.__s=p.state),M.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Ne({},p.__s)),Ne(p.__s,M.getDerivedStateFromProps(y,p.__s)))),A=p.props,$=p.state,p.__v=t,n.__c){if(y!==A&&x&&!M.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(y,k),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(y,p.__s,k)===!1){t.__v!=n.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(j){j&&(j.__=t)}),Uo.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=ze(n);break t}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,k),x&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(A,$,g)})}else x&&!M.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),x&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=k,p.props=y,p.__P=e,p.__g&=-5,L=X.__r,z=x?1:25;do p.__g&=-9,L&&L(t),f=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--z);x&&(Uo.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Ne({},o,p.getChildContext())),x&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate(A,$)),G=f&&f.type===Fo&&f.key==null?f.props.children:f,y.__P&&(f=a,s=(e=y.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(j){j&&cr(j,j)}),n.__k=null),a=n.__k&&ze(n,0)),a=ta(e,G,t,n,o,s,r,i,a,c,u),y.__P&&(t.__e=null,a=f),t.__u&=-161,d&&d.some(Re),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(j){if(i.length=h,t.__v=null,c||r)if(j&&j.then){if(t.__u|=128|c,r){for(~(H=r.indexOf(a||void 0))||(H=r.length);(q=r[H-1])&&q.nodeType==8;)H--;for(;H<r.length;H++)if(q=r[H])if(r[H]=null,F){if(q==V)break}else{if(q.nodeType!=8)break;q.data.startsWith("$s")&&(V=No(F=q))}}if(!F){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;F=a}(f=No(F=t.__c.__z||(t.__c.__z=F)))?(t.__e=F,a=f):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Re);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(P){P&&(P.__=t)}),j&&j.then||na(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),X.__e(j,t,n)}}else a=t.__e=_m(n.__e,t,n,o,s,r,i,c,u,e);return(f=X.diffed)&&f(t),a}function No(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function na(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(na))}function oa(e,t,n){for(var o=0;o<n.length;)ar(n[o++],n[o++],n[o++]);X.__c&&X.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){X.__e(r,s.__v)}})}function _m(e,t,n,o,s,r,i,a,c,u){var f,d,h,p,A,$,g,y,x=n.props||Po,S=t.props,k=t.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(f=0;f<r.length;f++)if((A=r[f])&&(k?A.localName==k:A.nodeType==3)){e=A,r[f]=null;break}}if(!e){if(y=u.ownerDocument||document,!k)return y.createTextNode(S);e=y.createElementNS(s,k,S.is?S:u),a&&(X.__m&&X.__m(t,r),a=!1),r=null}if(k){if(u=k=="template"&&e.content||e,r=k=="textarea"&&S.defaultValue!=null?null:r&&sr.call(u.childNodes),!a&&r)for(x={},f=0;f<e.attributes.length;f++)x[(A=e.attributes[f]).name]=A.value;for(f in x)A=x[f],f=="dangerouslySetInnerHTML"?h=A:f=="children"||f in S||f=="value"&&"defaultValue"in S||f=="checked"&&"defaultChecked"in S||Lo(e,f,null,A,s);for(f in S)A=S[f],f=="children"?p=A:f=="dangerouslySetInnerHTML"?d=A:f=="value"?$=A:f=="checked"?g=A:a&&typeof A!="function"||x[f]===A||Lo(e,f,A,x[f],s);d?(a||h&&(d.__html==h.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&gm.test(k))&&(s="http://www.w3.org/1999/xhtml"),ta(u,p,t,n,o,s,r,i,r?r[0]:n.__k&&ze(n,0),a,c),r&&r.some(Re)),a&&k!="textarea"||(f="value",k=="progress"&&$==null?e.removeAttribute(f):$==null||$===e[f]&&(k!="progress"||$)||Lo(e,f,$,x[f],s),f="checked",g!=null&&g!=e[f]&&Lo(e,f,g,x[f],s))}else x===S||a&&e.data==S||(e.data=S);return e}function ar(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){X.__e(s,n)}}function cr(e,t,n){var o,s,r,i;if(X.unmount&&X.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||ar(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){X.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&cr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=No(o,r=[]))&&(o==e.__e&&r.some(Re),Re(s),Re(o)),Re(e.__e)),e.__e=e.__c=e.__=null}function vm(e,t,n){return this.constructor(e,n)}function Kn(e,t){var n,o,s,r;X.__&&X.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=qn(Fo,{children:[e]}),s=[],r=[],ir(t,t.__k,o||Po,Po,t.namespaceURI,o?null:t.firstChild?sr.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),oa(s,t.__k,r),t.__k.props.children=null}function sa(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,er(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+Vi++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}X={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw zo=0,e}},Ki=0,$m=function(e){return e!=null&&e.constructor===Qn},Ro.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Ne({},this.state)),typeof e=="function"&&(e=e(Ne({},n),this.props)),e&&(Ne(n,e),this.__v&&(t&&this.__k.push(t),er(this)))},Ro.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),er(this))},Ro.prototype.render=Fo,_e=[],zo=0,Yi=function(e,t){return e.__v.__b-t.__v.__b},Do=Symbol(),Xi=/(PointerCapture)$|Capture$/i,nr=0,tr={},Vi=0;var ia=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,ia(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},ra=new Map;function aa(e){var t=ra.get(this);return t||(t=new Map,ra.set(this,t)),(t=ia(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],u=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},f=0;f<n.length;f++){f&&(r===1&&u(),u(f));for(var d=0;d<n[f].length;d++)o=n[f][d],r===1?o==="<"?(u(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(u(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[f][d+1]===">")?(u(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=aa.bind(Zi);function Q(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var ha,St,ca,lr=Object.is,jo=0,Aa=[],Wo=[],gt=X,la=gt.__r,ua=gt.diffed,fa=gt.__c,ma=gt.unmount;function Xn(e){var t=ha++;gt.__h&&gt.__h(St,t,jo||e),jo=0;var n=St.__H||(St.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function w(e){return jo=1,bm(ya,e)}function bm(e,t,n){var o,s=Xn(2);return s.t=e,s.__c||(s.__=[n?n(t):ya(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);lr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=St,St.__f||(St.__f=!0,St.shouldComponentUpdate=(o=St.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var u=!1,f=this.props!=r;if(c.__.some(function(h){h.__N&&(u=!0,lr(h.__[0],h.__N[0])||(f=!0))}),o){var d=o.call(this,r,i,a);return u?d||f:d}return!u||f}))),s.__}function b(e,t){var n=Xn(3);!gt.__s&&fr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,St.__H.__h.push(n))}function pt(e,t){var n=Xn(4);!gt.__s&&fr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,St.__h.push(n))}function O(e){return jo=5,zt(function(){return{current:e}},[])}function zt(e,t){var n=Xn(7);return fr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function $a(e){var t=St.context[e.__c],n=Xn(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(St)),t.props.value):e.__}function ga(e){for(var t,n=[],o=function(){try{Yn(t)}catch(s){e?gt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Wo.shift();)o();Wo=n}function km(){var e;do for(ga(1);e=Aa.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Yn),t.__h.some(ur),t.__h=[]}catch(n){t.__h=[],gt.__e(n,e.__v)}}while(Wo.length)}gt.__k=ga,gt.__r=function(e){la&&la(e);var t=e.__c,n=t.__H;n&&(St==t?t.__h=[]:(n.__h.some(Yn),n.__h.some(ur)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),St=t,ha=0},gt.diffed=function(e){ua&&ua(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&pa(Aa.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),St=null},gt.__c=function(e,t){t.some(function(n){try{n.__h.some(Yn),n.__h=n.__h.filter(function(o){return!o.__||ur(o)})}catch(o){n.__h=[function(){throw o}]}}),fa&&fa(e,t)},gt.unmount=function(e){ma&&ma(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,pa(Wo.push(s))}else Yn(s)}catch(r){t=r}}),o.__H=void 0,t&&gt.__e(t,o.__v))};var da=typeof requestAnimationFrame=="function";function Mm(e){var t=function(){clearTimeout(n),da&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=da&&requestAnimationFrame(t)}function pa(e){e!=1&&ca==gt.requestAnimationFrame||((ca=gt.requestAnimationFrame)||Mm)(km)}function Yn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ur(e){e.__c=e.__()}function fr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!lr(n,e[o])})}function ya(e,t){return typeof t=="function"?t(e):t}var wa,mr=(wa=document.querySelector("meta[name=edition]"))==null?void 0:wa.getAttribute("content"),xa=e=>fetch(`bundle/${e}.json?${mr}`).then(t=>t.json());function Ht(e,t){let n;return o=>{let[,s]=w(!1);return b(()=>{n||e().then(r=>(n=r[t],s(!0)),Vn)},[]),n?l`<${n} ...${o} />`:null}}function Vn(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var _a,va,ba,pn=(ba=(va=(_a=globalThis.document)==null?void 0:_a.querySelector("meta[name=server]"))==null?void 0:va.getAttribute("content"))!=null?ba:"",ka=["language","theme","sound","awake","tips","name"],Sm=50,Em=8,Ma=new Map,Ct=()=>{var e;return(e=C("name"))!=null?e:""},Ho=e=>U("name",e);function vt(e){var o,s;let t=(s=(o=C(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[C(`token.${e}`,"sessionStorage"),C(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Et(e,t){let n=vt(e).filter(o=>o!==t);n.length>0&&U(`spare.${e}`,n.slice(0,Em).join(`
`)),U(`token.${e}`,t)}function Sa(e,t){let[n]=vt(e);Et(e,t),!(!n||!Pe().includes(e))&&(Et(e,n),U(`token.${e}`,t,"sessionStorage"))}var Pe=()=>{var e,t;return(t=(e=C("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function Ue(e,t){let n=Pe().filter(o=>o!==e);U("games",(t?[e,...n]:n).slice(0,Sm).join(" "))}var Cm=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),bt=()=>Cm(crypto.getRandomValues(new Uint8Array(16))),Ea=e=>ka.includes(e)?`iceflow.${e}`:`iceflow@${pn}.${e}`;function dr(e){if(C("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!ka.includes(o)?[[o,n]]:[]})}catch{return[]}}function C(e,t="localStorage"){var n,o;try{return(o=(n=Ma.get(e))!=null?n:window[t].getItem(Ea(e)))!=null?o:void 0}catch{return}}function U(e,t,n="localStorage"){try{window[n].setItem(Ea(e),t)}catch{Ma.set(e,t)}}var hn={};function Ca(e){hn=e}function m(e,t={}){let n=t.count===1&&hn[`${e}.one`]||hn[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var M$=e=>m(e).split(`
`),N=(e,t)=>{var n;return(n=hn[`${e}.${t}`])!=null?n:t};function mt({code:e,args:t,message:n}){if(`record.${t.cause}`in hn){let r=t.rule&&mt({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return m(`refusal.${e}`,{problem:m(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in hn))return n;let[o,s]=[N("item",`${t.item}`),N("side",`${t.side}`)];return m(`refusal.${e}`,{...t,item:o,side:s})}var E=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>N("bot",n)):e,ut=e=>e.join(m("list.separator"));var Ar={en:"English","zh-Hant":"繁體中文"},Im=3e3,Ta=matchMedia("(prefers-color-scheme: light)"),hr=new EventTarget,pr="",Ia,Ba,Oa,lt={language:Da(C("language")),theme:(Ia=C("theme"))!=null?Ia:"auto",sound:(Ba=C("sound"))!=null?Ba:"on",awake:(Oa=C("awake"))!=null?Oa:"on"};function $r(e,t){lt[e]=t,U(e,t),Go()}function qo(){let[e,t]=w({...lt});return b(()=>{let n=()=>t({...lt});return hr.addEventListener("change",n),()=>hr.removeEventListener("change",n)},[]),e}function La(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(U("language",lt.language=Da(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),Ta.addEventListener("change",Go),Go()}async function Go(){let e=Ta.matches?"light":"dark";document.documentElement.dataset.theme=lt.theme==="auto"?e:lt.theme;let{language:t}=lt;if(t!==pr){let n=await xa(t).catch(pr?()=>null:Vn);if(!n)return void setTimeout(Go,Im);if(t!==lt.language)return;Ca(n),pr=document.documentElement.lang=t}hr.dispatchEvent(new Event("change"))}function Da(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var Qo=[],An=0,ve=()=>An>0,Ra=e=>An?Qo[An]:e;function Na(){An=An+1<Qo.length?An+1:0}function za(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];Qo=[...new Set([e,...Qo,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function Ko(){let[e,t]=w(location.search);return b(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var Pa=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,Zn=e=>Pa(e.get("table")),gr=e=>Pa(e.get("event")),xt=e=>`?event=${encodeURIComponent(e)}`;function Ua(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function Fa(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=Zn(new URLSearchParams(location.search)),s=e.get("player");s&&U("invitation",s,"sessionStorage"),t&&U("host",t),n&&o&&Sa(o,n);let[r,i]=[e.get("organiser"),gr(new URLSearchParams(location.search))];r&&i&&Et(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function tt(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function Xt(e,t){let{hostname:n}=location,o=ve()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function ne(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function N$(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function J(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),ne(e.currentTarget.href))}function Pt(e=tt){let[t,n]=w(!1),o=O({busy:!1,here:!0}).current;return b(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&ne(e(r))}]}function $n(e){b(()=>{document.title=e},[e])}var ja=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Wa="button, a, label, .move-list li, .backdrop";var Gt,yr=new WeakMap;function Ha(e){var t;return Gt=(t=yr.get(e))!=null?t:Gt,yr.has(e)}function Ga(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Wa),a=Gt&&r-Gt.time<800&&Math.hypot(o-Gt.x,s-Gt.y)<24;if(a&&Gt&&yr.set(n,Gt),a&&i&&!Bm(Gt==null?void 0:Gt.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Wa)];Gt={x:o,y:s,time:r,then:new Map(c.map(u=>[u,qa(u)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var qa=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function Bm(e,t,n,o){if((e==null?void 0:e.job)!==qa(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function Qa(e){let t=new MutationObserver(n=>{if(!n.some(Om))return;t.disconnect();let o=X.vnode;X.vnode=s=>{let r=rr(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var Om=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var kt=50*Math.sqrt(3),be=["N","NE","SE","S","SW","NW"];function T(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function ht(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,kt*.8,kt*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var _t=e=>be.indexOf(e)*60;function Mt(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var Jn={x:0,y:0},ot=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Ut=(e,t=Jn)=>ot(be.map(n=>Mt(t,_t(n)-30,e)));function wr(e,{x:t,y:n}){let o=s=>Math.hypot(T(e,s).x-t,T(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var K=({x:e,y:t})=>`translate(${e} ${t})`,fe=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function yt(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Ka(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return Tm((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function Tm(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var Ya={x:0,y:30},Lm=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function Xa(e,t,n){let o=Ka(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,u)=>({piece:`explorer ${a} ${u}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:u})=>u===i.hex),c=Dm(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var Yo=e=>`${fe(e)} scale(${e.size})`,Va=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function Za(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function Dm(e,t,n,o,s){var $;let{x:r,y:i}=T(e,n),{rope:a,fish:c,bear:u}=($=t.items[n])!=null?$:{},{kind:f}=e.hexes[n],d=s>2?.85:s>1||u?1.05:1.15;if(f==="camp"){let g=Lm[s-1][o];return{x:r+g,y:i+(Math.abs(g)<20?-6:12),size:d}}let h=n in t.floes,p=(o-(s-1)/2)*Math.min(h?26:32,60/Math.max(s-1,1)),A=h&&(s>1||u)?8:0;return{x:r+A+(u?p*.7-15:p),y:i+(f==="station"?13:a||c?-6:2),size:d}}var[Rm,Nm]=[450,170],Xo=matchMedia("(prefers-reduced-motion: reduce)"),xr=sa(null);function Ja({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var d;let i=O(null),a=O(null),c=((d=a.current)==null?void 0:d.board)===e?a.current.layout:null,u=zt(()=>Xa(e,t,c),[e,t]),f=zm(i,e,!r&&!Xo.matches);return pt(()=>{var p;if(a.current={board:e,layout:u},!c||!i.current||Xo.matches)return;let h={board:e,drawings:n,latest:o,before:c,after:u};Pm(i.current,h),(p=f.current)==null||p.follow(h)},[u]),pt(()=>{var h;s&&((h=f.current)==null?void 0:h.uncover())},[s,u]),{picture:i,layout:u}}function zm(e,t,n){let[o,s]=[$a(xr),O(null)];return b(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function Pm(e,{board:t,latest:n,before:o,after:s}){var f,d;let r=(h,p)=>{if(p[0]===p[p.length-1])return;let A=Rm+(p.length-2)*Nm;for(let $ of e.querySelectorAll(`[data-piece="${h}"]`))$.animate({transform:p},{duration:A,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(f=n.find(h=>h.path))!=null?f:{};for(let{piece:h,hex:p,spot:A}of s.everyone){let $=o.everyone.find(x=>x.piece===h),y=(($==null?void 0:$.hex)===a&&p===c?i.slice(1,-1):[]).map(x=>({...T(t,x),size:1}));$&&r(h,[$.spot,...y,A].map(Yo))}let u=new Map(Object.entries(o.game.floes).map(([h,{id:p}])=>[p,h]));for(let[h,{id:p}]of Object.entries(s.game.floes)){let A=[(d=u.get(p))!=null?d:h,h].map($=>fe(T(t,$)));r(`floe ${p}`,A)}}var ec={moments:[],slots:[],old:0,best:[],journeys:[]},Um=3200,_r=6e3,Fm=1800,jm=2;function nc(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[]}=t,u=[...e.moments.slice(0,o),...t.moments],f=t.moments.filter(d=>d.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,slots:f.length>0?Wm(e.slots,f,n):e.slots,old:Math.max(e.old,s),best:a.map(d=>u[d])}}function oc(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function sc(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+_r}]}}var Vo=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function Wm(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+_r}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:u})=>u>n?c:[]),...t],r=[...s].sort((c,u)=>u.weight-c.weight),i=s.filter(c=>r.indexOf(c)<jm),a=e.filter(({from:c,until:u})=>c<=n&&n<u).map(c=>({...c,until:Math.max(n,c.from+tc(c.moment,!0))}));return i.forEach((c,u)=>{var d,h;let f=(h=(d=a[a.length-1])==null?void 0:d.until)!=null?h:n;a.push({moment:c,from:f,until:f+tc(c,u<i.length-1)})}),a}var tc=({way:e},t)=>e?_r/(t?2:1):t?Fm:Um;var Hm=[],Gm=200,qm=24;function vr({seq:e,board:t,view:n},o){var i,a,c,u,f,d;let s=(o==null?void 0:o.view.code)===n.code?o:null,r=s?s.steps.length-Math.abs(((i=n.undos)!=null?i:0)-((a=s.view.undos)!=null?a:0)):0;return{seq:e,board:s!=null&&s.view.game?s.board:t,view:n,role:(c=s==null?void 0:s.role)!=null?c:{seats:[],owner:!1},offer:s==null?void 0:s.offer,steps:(u=s==null?void 0:s.steps.slice(0,Math.max(Math.min(r,n.step_count),0)))!=null?u:[],latest:[],chat:s&&s.view.chat_edition===n.chat_edition?s.chat:[],edition:{},story:{...(f=s==null?void 0:s.story)!=null?f:ec,stakes:void 0,deed:void 0,old:n.step_count},reactions:(d=s==null?void 0:s.reactions)!=null?d:[]}}function tg({board:e,view:t,steps:n,choices:o}){return{...vr({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function ac(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=Jo(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:u=[]}=t,f=i.chat_edition===o.chat_edition?e.chat:[],d=i.revision===o.revision,h=d?e.story:oc(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||u.length>0?{news:u,said:c}:e.heard,view:i,story:i.result&&!o.result?sc(h,i,Date.now()):h,steps:d?n:[...n,...a].slice(0,i.step_count),latest:d?e.latest:t.steps,chat:(c==null?void 0:c.number)===to(e)+1?rc(e,[c]):f}}case"chat":return t.table===o.code?{...e,chat:rc(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:nc(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-qm)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function gn({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:Hm}function Zo({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var to=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function rc(e,t){let n=t.filter(({number:o})=>o>to(e));return[...e.chat,...n].slice(-Gm)}function Jo(e,t){if(!ic(t))return t;let n=ic(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=Jo(n[o],s);return n}function ic(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Qm=200,ke,yn,no,oo,me,cc,eo,ts=class{constructor(t,n,o){D(this,me);xe(this,"followed",{});D(this,ke,new Map);D(this,yn);D(this,no);D(this,oo);R(this,yn,t),R(this,no,n),R(this,oo,o)}tokens(t){let[n,o]=[_(this,no).call(this),vt(t)[0],C("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=_(this,ke).get(t))!=null?r:{tops:[]};_(this,ke).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():v(this,me,cc).call(this,t)};return()=>{setTimeout(s,Qm)}}follow(t=!1){for(let[n,o]of _(this,ke)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),_(this,yn).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&v(this,me,eo).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")v(this,me,eo).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&v(this,me,eo).call(this,t.event,{view:Jo(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&U("event",t.event),v(this,me,eo).call(this,t.event,{role:t}))}};ke=new WeakMap,yn=new WeakMap,no=new WeakMap,oo=new WeakMap,me=new WeakSet,cc=function(t){_(this,ke).delete(t),delete this.followed[t],_(this,yn).askOnce({type:"unfollow_event",event:t})},eo=function(t,n){_(this,ke).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},_(this,oo).call(this))};var Km=32,Fe,wn,xn,je,es=class{constructor(t,n){D(this,Fe);D(this,wn,0);D(this,xn,bt());D(this,je,[]);var o;this.code=t,R(this,Fe,n),this.token=(o=vt(t)[0])!=null?o:_(this,xn)}async watch(t,n,o){var z,G,F,V,H;let[s,...r]=o,i=!_(this,Fe)&&(s==null?void 0:s.token)||_(this,xn),a=++Zs(this,wn)._,c=[..._(this,je),_(this,xn)].includes(this.token)?[]:[this.token];R(this,je,o.map(q=>q.token));let u=async q=>{let M=q.length>0?[...new Set(q)].slice(0,Km):void 0,j=C("host")||void 0,P=await t.askOnce({type:"watch",table:this.code,token:i,others:M,host:j});if(!(a!==_(this,wn)||!P))return this.token=[i,...M!=null?M:[]][P.type==="watching"?P.chosen:0],P},f=_(this,Fe)?[]:[...c,...vt(this.code)],d=await u(f);if(!d||d.type==="refused")return d;if(_(this,Fe))return;let{earlier:h=[],event:p,seats:A=[]}=(G=(z=n())==null?void 0:z.view)!=null?G:{},$=[...h,...p?[p]:[]].flatMap(vt),g=(V=(F=n())==null?void 0:F.role.seats)!=null?V:[],y=g.filter(q=>r.some(({number:M})=>M===A[q].player)),x=this.token!==i&&g.length>0&&y.length===g.length,S=x?[]:g.length===0&&$.length>0&&[...f,...$];if(S&&!await u(S))return;let k=(H=n())==null?void 0:H.role,L=!!(k!=null&&k.seats.length||k!=null&&k.owner);(L||k!=null&&k.notice)&&this.keep(),x||Ue(this.code,L&&!_(this,je).includes(this.token))}keep(){[..._(this,je),...vt(this.code)].includes(this.token)||Et(this.code,this.token)}stop(){Zs(this,wn)._++}};Fe=new WeakMap,wn=new WeakMap,xn=new WeakMap,je=new WeakMap;var Ym=3e3,Xm=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],Vm=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],Zm={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function ns(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[Xm,Vm].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=Zm[s])!=null?r:s}).join(", ")||void 0}var br=e=>uc(`servers/${pn}/secrets`,e);async function lc(){let t=C("players")===void 0&&!C("adopted")&&pn.length===16?uc("device/secrets",[]):[];return(await Promise.all([br([]),t])).flat()}async function uc(e,t){if(ve())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,Ym,[]));return Promise.race([o.catch(()=>[]),s])}var kr=12,Me=()=>{var e,t;return(t=(e=C("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},os=e=>U("players",[...new Set(e)].slice(0,kr).join(`
`)),fc=e=>e.length>0&&os([...Me(),...e]),Jm=()=>C("playing","sessionStorage");function mc(e){os([e,...Me()]),U("playing",e,"sessionStorage")}var de,ao,We,He,co,rs,_n,Y,dc,Mr,so,pc,hc,Sr,ro,Er,io,ss=class{constructor(t,n,o){D(this,Y);xe(this,"state",{players:[],barred:!1,proof:null});D(this,de);D(this,ao);D(this,We);D(this,He,[]);D(this,co,[]);D(this,rs,Me().length===0&&lc().then(fc));D(this,_n,new Map);R(this,de,t),R(this,ao,n),R(this,We,o)}get me(){return this.state.players[0]}async refresh(){var a,c;Me().length===0&&await _(this,rs),await v(this,Y,dc).call(this);let[t,n]=[Me(),ns()],s=(await Promise.all(t.map(u=>_(this,de).call(this,{type:"identify",token:u,label:n})))).map(u=>u.type==="you"?u:void 0);R(this,He,s.flatMap((u,f)=>u!=null&&u.player?{...u.player,token:t[f]}:[])),v(this,Y,Mr).call(this,s.some(u=>u==null?void 0:u.barred));let r=t.filter((u,f)=>{var d,h;return((d=s[f])==null?void 0:d.player)||((h=s[f])==null?void 0:h.barred)});r.some(u=>!_(this,co).includes(u))&&br(R(this,co,r)).then(fc);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&v(this,Y,hc).call(this,i)}named(t){var o;let n=(o=_(this,_n).get(t))!=null?o:v(this,Y,pc).call(this,t);return _(this,_n).set(t,n),n.finally(()=>_(this,_n).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await _(this,de).call(this,{type:"sign_in",token:o,name:s,pin:t,label:ns()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&v(this,Y,ro).call(this,this.state.proof.token),v(this,Y,Er).call(this,null)}choose(t){mc(t),v(this,Y,Mr).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of _(this,He).filter(o=>o.number===t)){let o=await _(this,de).call(this,{type:"sign_out",token:n});if(o.type==="refused")return _(this,We).call(this,o);v(this,Y,ro).call(this,n)}await this.refresh()}};de=new WeakMap,ao=new WeakMap,We=new WeakMap,He=new WeakMap,co=new WeakMap,rs=new WeakMap,_n=new WeakMap,Y=new WeakSet,dc=async function(){let t=C("invitation","sessionStorage");if(!t)return;U("invitation","","sessionStorage");let n=v(this,Y,Sr).call(this),o=await _(this,de).call(this,{type:"sign_in",token:n,invitation:t,label:ns()});o.type==="refused"?(v(this,Y,ro).call(this,n),_(this,We).call(this,o)):mc(n)},Mr=function(t){var r;let o=[..._(this,He).filter(({token:i})=>i===Jm()),..._(this,He)].filter((i,a,c)=>c.findIndex(({number:u})=>u===i.number)===a),[s]=o;(s||t||C("named"))&&Ho((r=s==null?void 0:s.name)!=null?r:""),U("named",s?"1":""),s&&U("playing",s.token,"sessionStorage"),v(this,Y,io).call(this,{players:o,barred:s?!!s.banned:t})},so=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},pc=async function(t){var i;let n=v(this,Y,so).call(this,t);if(n)return n;let o=v(this,Y,Sr).call(this),s=await _(this,de).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!v(this,Y,so).call(this,r)?(this.giveUp(),new Promise(a=>v(this,Y,io).call(this,{proof:{name:r,token:o,settle:a}}))):(v(this,Y,ro).call(this,o),r?(i=v(this,Y,so).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&_(this,We).call(this,s),null))},hc=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return v(this,Y,Er).call(this,(i=v(this,Y,so).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;v(this,Y,io).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},Sr=function(){let[t,n]=[bt(),this.state.players.map(s=>s.token)],o=Me().length<kr?Me():n.slice(0,kr-1);return os([...o,t]),t},ro=function(t){os(Me().filter(n=>n!==t))},Er=function(t){var n;(n=this.state.proof)==null||n.settle(t),v(this,Y,io).call(this,{proof:null})},io=function(t){this.state={...this.state,...t},_(this,ao).call(this)};function Ac(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function td(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var ed=new TextEncoder,nd=50;function od(e,t,n){ed.encodeInto(e,t.subarray(n))}function $c(e,t,n){e.length>nd?od(e,t,n):td(e,t,n)}var sd=4096;function Cr(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,u=e[o++]&63;r.push((a&31)<<12|c<<6|u)}else if((a&248)===240){let c=e[o++]&63,u=e[o++]&63,f=e[o++]&63,d=(a&7)<<18|c<<12|u<<6|f;d>65535&&(d-=65536,r.push(d>>>10&1023|55296),d=56320|d&1023),r.push(d)}else r.push(a);r.length>=sd&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var rd=new TextDecoder,id=200;function ad(e,t,n){let o=e.subarray(t,t+n);return rd.decode(o)}function gc(e,t,n){return n>id?ad(e,t,n):Cr(e,t,n)}var Ge=class{type;data;constructor(t,n){this.type=t,this.data=n}};var Ot=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function yc(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function is(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function as(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function wc(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var cd=-1,ld=4294967296-1,ud=17179869184-1;function fd({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=ud)if(t===0&&e<=ld){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),is(o,4,e),n}}function md(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function dd(e){if(e instanceof Date){let t=md(e);return fd(t)}else return null}function pd(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=as(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new Ot(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function hd(e){let t=pd(e);return new Date(t.sec*1e3+t.nsec/1e6)}var xc={type:cd,encode:dd,decode:hd};var cs=class cs{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(xc)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new Ge(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new Ge(i,r)}}}return t instanceof Ge?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new Ge(n,t)}};xe(cs,"defaultCodec",new cs);var vn=cs;function Ad(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function lo(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Ad(e)?new Uint8Array(e):Uint8Array.from(e)}var $d=100,gd=2048,ls=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:vn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:$d,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:gd,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(u=t==null?void 0:t.forceIntegerToFloat)!=null?u:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=Ac(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),$c(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=lo(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),yc(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),is(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function Ir(e,t){return new ls(t).encodeSharedRef(e)}function us(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var yd=16,wd=16,fs=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=yd,n=wd){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=Cr(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var Br="array",mo="map_key",vc="map_value",xd=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new Ot("The type of key must be string or number but "+typeof e)},Or=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=Br,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=mo,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===Br){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===mo||t.type===vc){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},fo=-1,Tr=new DataView(new ArrayBuffer(0)),_d=new Uint8Array(Tr.buffer);try{Tr.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var _c=new RangeError("Insufficient data"),vd=new fs,ms=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=Tr;bytes=_d;headByte=fo;stack=new Or;entered=!1;constructor(t){var n,o,s,r,i,a,c,u,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:vn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(u=t==null?void 0:t.maxExtLength)!=null?u:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:vd,this.mapKeyConverter=(f=t==null?void 0:t.mapKeyConverter)!=null?f:xd}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=fo,this.stack.reset()}setBuffer(t){let n=lo(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===fo&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=lo(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${us(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new Ot(`Unrecognized type byte: ${us(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===Br)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===mo){if(n==="__proto__")throw new Ot("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=vc;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=mo;continue t}}return n}}readHeadByte(){return this.headByte===fo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=fo}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new Ot(`Unrecognized array type byte: ${us(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new Ot(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new Ot(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new Ot(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw _c;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=gc(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===mo:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new Ot(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw _c;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new Ot(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=wc(this.view,this.pos);return this.pos+=8,t}readI64(){let t=as(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function Lr(e,t){return new ms(t).decode(e)}var kc,Mc;(Mc=(kc=TextEncoder.prototype).encodeInto)!=null||(kc.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var bd=1,bc=3e3,kn=1e4,kd=1500,Md=4e4,ds=100,Sd=2e3,Mn,po,ho,Ft,oe,Se,pe,Qe,Ke,Sn,Ao,se,Z,ps,Dr,Sc,Rr,Ec,qe,bn,hs=class{constructor(t,n,o){D(this,Z);D(this,Mn);D(this,po);D(this,ho);D(this,Ft);D(this,oe,!1);D(this,Se,!1);D(this,pe,ds);D(this,Qe,kn);D(this,Ke,0);D(this,Sn,0);D(this,Ao);D(this,se,new Map);R(this,Mn,t),R(this,po,n),R(this,ho,o),v(this,Z,ps).call(this);let s=setInterval(()=>_(this,oe)&&v(this,Z,qe).call(this,{type:"ping"}),bc),r=()=>{document.hidden||Date.now()-_(this,Ke)<2*bc||(R(this,pe,ds),_(this,oe)?v(this,Z,Rr).call(this,kd):_(this,Ke)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),R(this,Ao,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){_(this,Ao).call(this),this.restart(),clearTimeout(_(this,Sn))}ask(t){let n={...t,id:bt()};return _(this,oe)&&v(this,Z,qe).call(this,n),new Promise(o=>_(this,se).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:bt()};return new Promise(o=>{if(!_(this,oe))return o(void 0);_(this,se).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),v(this,Z,qe).call(this,n)})}retry(){R(this,pe,ds),R(this,Se,!0),this.restart()}restart(){for(let[t,{lapse:n}]of _(this,se))n&&_(this,se).delete(t),n==null||n();v(this,Z,Dr).call(this),R(this,oe,!1),_(this,Se)||Na(),_(this,ho).call(this,!_(this,Se)),v(this,Z,bn).call(this,_(this,pe)*(.5+Math.random()/2),()=>v(this,Z,ps).call(this)),R(this,pe,Math.min(_(this,pe)*2,Sd))}};Mn=new WeakMap,po=new WeakMap,ho=new WeakMap,Ft=new WeakMap,oe=new WeakMap,Se=new WeakMap,pe=new WeakMap,Qe=new WeakMap,Ke=new WeakMap,Sn=new WeakMap,Ao=new WeakMap,se=new WeakMap,Z=new WeakSet,ps=function(t){var s;R(this,Se,!1);try{R(this,Ft,(s=Cd())!=null?s:new WebSocket(Ra(_(this,Mn))))}catch(r){return console.warn(r),v(this,Z,bn).call(this,0,()=>this.restart())}let n=_(this,Ft);n.binaryType="arraybuffer";let o=()=>v(this,Z,qe).call(this,{type:"hello",protocol:bd,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=Lr(r);(_(this,oe)||!v(this,Z,Sc).call(this,i,!!t))&&v(this,Z,Ec).call(this,i)},n.onclose=()=>this.restart(),v(this,Z,bn).call(this,_(this,Qe),()=>{_(this,Ke)||R(this,Qe,Math.min(_(this,Qe)*2,Md)),this.restart()})},Dr=function(){_(this,Ft)&&(_(this,Ft).onopen=_(this,Ft).onmessage=_(this,Ft).onclose=null,_(this,Ft).close(),R(this,Ft,void 0))},Sc=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=C("password");if(s!==pn)ve()||Ed(),this.restart();else if(o&&r&&!n)v(this,Z,Dr).call(this),v(this,Z,ps).call(this,r);else return!1;return!0},Rr=function(t){v(this,Z,qe).call(this,{type:"ping"}),v(this,Z,bn).call(this,t,()=>this.restart())},Ec=function(t){var o;R(this,Ke,Date.now()),R(this,Se,!0),R(this,Qe,kn),v(this,Z,bn).call(this,kn,()=>document.hidden?v(this,Z,Rr).call(this,kn):this.restart());let n=t.type==="welcome"?[..._(this,se).values()]:[];t.type==="welcome"&&(R(this,oe,!0),R(this,pe,ds)),(t.type==="welcome"||t.type==="address_changed")&&za(_(this,Mn),t),_(this,po).call(this,t);for(let{message:s}of n)v(this,Z,qe).call(this,s);"id"in t&&t.id&&((o=_(this,se).get(t.id))==null||o.settle(t),_(this,se).delete(t.id))},qe=function(t){var n;((n=_(this,Ft))==null?void 0:n.readyState)===WebSocket.OPEN&&_(this,Ft).send(Ir(t,{ignoreUndefined:!0}))},bn=function(t,n){clearTimeout(_(this,Sn)),R(this,Sn,setTimeout(n,t))};function Ed(){var e;Date.now()-Number((e=C("reloaded","sessionStorage"))!=null?e:0)<kn||(U("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function Cd(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<kn/2)return t;t==null||t.close()}var Id=250,Cc=15*1024,Bd={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},Vt,En,re,Cn,Xe,Ve,In,go,yo,B,Nr,Ye,zr,$o,Bc,Oc,Tc,Pr,st,As=class{constructor(t){D(this,B);xe(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});D(this,Vt);D(this,En,new Set);D(this,re,null);D(this,Cn,new Map);D(this,Xe,Promise.resolve());D(this,Ve,Promise.resolve());D(this,In,!1);D(this,go,0);D(this,yo,0);R(this,Vt,new hs(t,n=>v(this,B,Oc).call(this,n),n=>v(this,B,st).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new ss(n=>this.query(n),()=>(this.events.follow(),v(this,B,st).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>v(this,B,st).call(this,{notice:n})),this.events=new ts(_(this,Vt),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>v(this,B,st).call(this,{}))}subscribe(t){return _(this,En).add(t),t(this.state),()=>_(this,En).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():_(this,yo))+_(this,go)}query(t){return _(this,Vt).ask(t)}async tables(t){let n=await v(this,B,Ye).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Cc){let o=new Uint8Array(await t.slice(n,n+Cc).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return v(this,B,Nr).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await v(this,B,Nr).call(this,t,n);return typeof o=="string"?o:(v(this,B,st).call(this,{notice:o}),null)}follow(t,n){R(this,re,new es(t,n)),v(this,B,$o).call(this)}unfollow(){var t;(t=_(this,re))==null||t.stop(),R(this,re,null),v(this,B,st).call(this,{table:null,noTable:null}),_(this,Vt).askOnce({type:"unwatch"})}async sitting(t,n){await _(this,Xe);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await v(this,B,$o).call(this),r}playAs(t){return this.identity.choose(t),v(this,B,$o).call(this)}asHost(t){var n;return v(this,B,Ye).call(this,Ic(t,(n=C("host"))!=null?n:""))}tell(t){return v(this,B,Ye).call(this,t)}get token(){var t;return(t=_(this,re))==null?void 0:t.token}may(t,n){let o=this.state.table&&Zo(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:C("host")};return r=>this.act({type:t,seat:n,...Bd[t],...r,...s})}async act(t){let n=_(this,re);if(!n)return!1;await _(this,Ve),n.keep();let o={token:n.token,...t,table:n.code};return(await v(this,B,Ye).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;v(this,B,st).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return v(this,B,st).call(this,{pending:!1}),o}tryPassword(t){U("password",t),v(this,B,st).call(this,{password:"checking"}),_(this,Vt).retry()}dismissNotice(){v(this,B,st).call(this,{notice:null})}};Vt=new WeakMap,En=new WeakMap,re=new WeakMap,Cn=new WeakMap,Xe=new WeakMap,Ve=new WeakMap,In=new WeakMap,go=new WeakMap,yo=new WeakMap,B=new WeakSet,Nr=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:bt(),r=await this.query(Ic(t,s));if(r.type==="refused")return r;let i=r.table;o||Et(i,s),(!o||t.type==="import")&&Ue(i,!0);for(let c of n)await v(this,B,Ye).call(this,{type:"add_bot",table:i,token:s,level:c});return i},Ye=async function(t){let n=JSON.stringify(t),o="token"in t&&_(this,Cn).get(n)||_(this,Vt).ask(t);_(this,Cn).set(n,o);let s=await o;return _(this,Cn).delete(n),s.type==="refused"&&v(this,B,st).call(this,{notice:s}),s},zr=function(){R(this,Xe,this.identity.refresh()),_(this,Xe).then(()=>this.events.follow(!0)),v(this,B,$o).call(this)},$o=function(){let t=_(this,Xe).then(()=>t===_(this,Ve)?v(this,B,Bc).call(this):_(this,Ve));return R(this,Ve,t)},Bc=async function(){var o;let{players:t}=this.identity.state,n=await((o=_(this,re))==null?void 0:o.watch(_(this,Vt),()=>this.state.table,t));n&&v(this,B,st).call(this,{table:null,noTable:n})},Oc=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(R(this,yo,Date.now()),"time"in t&&R(this,go,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};v(this,B,st).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),v(this,B,zr).call(this)}else if(t.type==="you_changed")v(this,B,zr).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;v(this,B,st).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;v(this,B,st).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")v(this,B,st).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>v(this,B,st).call(this,{lobbyEdition:this.state.lobbyEdition+1}),Id);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?v(this,B,st).call(this,{table:null,noTable:t}):this.connected?v(this,B,st).call(this,{notice:t}):v(this,B,Tc).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=_(this,re))==null?void 0:s.code))v(this,B,st).call(this,{table:vr(t,n),noTable:null}),v(this,B,Pr).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&Ue(n.view.code,!0),t.type==="role"&&C("host")&&!t.host&&(U("host",""),v(this,B,st).call(this,{notice:"link.old_host"}));let i=ac(n,t);i?i!==n&&v(this,B,st).call(this,{table:i}):_(this,Vt).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&v(this,B,Pr).call(this)}},Tc=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&U("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};v(this,B,st).call(this,{unreachable:!1,...s?{}:r})},Pr=async function(){if(!_(this,In)){R(this,In,!0);for(let t;(t=this.state.table&&Od(this.state.table))&&(await v(this,B,Ye).call(this,t)).type!=="refused";);R(this,In,!1)}},st=function(t){this.state={...this.state,...t};for(let n of _(this,En))n(this.state)};var Ic=(e,t)=>Object.assign({},e,{token:t});function Od(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:to(e)<o?{type:"list_chat",table:t,after:to(e)}:null}var Lc="#17293b",Ur="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",Dc=[{hood:Ur,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:Ur,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:Ur,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],Td=Dc.map((e,t)=>t),Ld=[0,1,2,3,4,5],he=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Fr=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),ie=(e,t)=>he(Fr(e,t)),Rc=({colours:e,figures:t},n)=>he({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),Nc=()=>[Dc.map(Dd),Ld.flatMap(e=>Td.map(t=>l`<use
          id=${he({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function Dd({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${Lc} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${Lc} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var Ae="#17293b";function wo(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Nc()} ${Rd()} ${Nd()} ${zd()} ${Pd()} ${Ud()} ${Fd()}
        <g id="rope-due" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-linecap="round">
          <circle cy="-1" r="5.8" />
          <circle cy="-1" r="1.9" />
          <path d="M1 5q2 3 6 2" />
        </g>
        <path id="fish-due" fill="#a5f0f7" d="M-7.5 0Q-2-9 3.5-1.5L7.5-5V5L3.5 1.5Q-2 9-7.5 0z" />
        <g id="floe" stroke=${Ae} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Ae} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function wt({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var at=({of:e,seat:t})=>l`<${wt} name=${ie(e,t)} />`;function Rd(){return l`
    <g id="bear" stroke=${Ae} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Ae} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Ae} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function Nd(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function zd(){return l`
    <g id="fish" stroke=${Ae} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Ae} stroke="none" />
    </g>
  `}function Pd(){return l`
    <g id="hut" stroke=${Ae} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function Ud(){return l`
    <g id="tent" stroke=${Ae} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function Fd(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function ae(e,t,n){let[o,s]=w(null);return b(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function $0(e,t,n){let o=ae(e,t,n),[s,r]=w({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(d=>(d==null?void 0:d.type)==="games"?d:[]),c=a.flatMap(d=>d.games);async function u(){let d=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,d]})}let f=a[a.length-1];return{first:a[0],games:c,more:f!=null&&f.more?u:void 0}}function zc(e,t,n){var o;return pt(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function $e({label:e,question:t,onConfirm:n,step:o}){let[s,r]=w(!1),i=O(null);if(pt(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${m("common.no")}</button>
      <button class="grave" onClick=${a}>${m("common.yes")}</button>
    </span>
  `}var Pc={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function W({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Pc[e]} transform="rotate(${t})" />
    </svg>
  `}var Ze=e=>Pc[e];function At({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${W} name=${e} />
    </button>
  `}var jd="button:enabled, a, input:enabled";function nt({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(jd))!=null?i:[]]};return pt(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),pt(()=>{function r(i){var u;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(u=o.current)!=null&&u.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${At} glyph="close" label=${m("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function qt({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var It=e=>t=>e(t.currentTarget.value);function Qt({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function jr(e){let t=O(null);return b(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function Je({label:e=m("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${jr(n)}
        value=${t}
        onInput=${It(o)}
        placeholder=${m("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var $s=e=>e.trim()||m("name.default"),Ee=(e,t)=>e.sitting(t,m("name.default"));function N0(e){b(()=>{e.identity.me||Ee(e,Ct())},[])}async function Tt(e,t){var s;let n=await Ee(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function Kt({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=w(t);return l`
    <${qt} class="with-button" onSend=${()=>i(a)}>
      <${Je} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function Uc({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=w(void 0),i=async u=>(r(void 0),r(await e.prove(u))),a=()=>e.giveUp(),c=s?mt(s):o&&m(`return.${o}`);return l`
    <${nt} title=${m("return.title",{name:t})} onClose=${a}>
      <p>${m("return.taken",{name:t})}</p>
      <${tn} label=${m("account.pin")} action=${m("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${m("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${m("return.ask_host")}</button>
        <button onClick=${a}>${m("return.other")}</button>
      </div>
    <//>
  `}function tn({label:e,action:t,focused:n,onPin:o}){let[s,r]=w("");return l`
    <${qt} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${jr(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${It(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Fc({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${C("host")&&t.server&&l`<${Wd} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${Hd} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${Uc} identity=${o} />`}
  `}function Wd({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=w(0),r={type:"list_claims",token:C("host")},i=ae(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=u=>()=>e.asHost({type:"let_in",code:a.code,agree:u}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${m("host.claim",{...a})}</span>
    <${$e}
      label=${m("host.let_in")}
      question=${m("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${m("host.keep_out")}</button>
  </div>`}function Hd({client:e,state:{table:t}}){let[n,o]=w(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:u})=>u===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?m("who.seat",{name:a.name}):m("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${m("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${m("who.watch")}</button>
  </div>`:null}var Gd=8e3,qd=12*36e5;function Wr(e,t,n=1/0){var s;b(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function jc(e,t){var i;let n=Wr(e,t.has("tv")?null:C("event"),0),o=n==null?void 0:n.role.table;b(()=>{!o||C("called","sessionStorage")===o||(U("called",o,"sessionStorage"),(Zn(t)!==o||t.has("watch"))&&ne(tt(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>qd;b(()=>{r&&U("event","")},[r])}function Wc(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),b(()=>{let r=C("called","sessionStorage")===t&&C("left","sessionStorage")!==t;if(!o||!n||n!==C("event")||!(r||s.current))return;let i=setTimeout(()=>ne(xt(n)),Gd),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&U("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var Hc=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var Qd={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Gc({rules:e}){let t=n=>m(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(Qd).map(([n,o])=>l`<li>
            <${wt} name=${o} />
            <p><strong>${m(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${m("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${m("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${m("lobby.tutorial")}</a>
    </div>
  `}function qc(){let e=(n,o)=>l`
    <${Qt}
      legend=${m(`settings.${n}`)}
      options=${o}
      value=${lt[n]}
      onPick=${s=>$r(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,m(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Ar).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${m("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function gs(){let[e,t]=Object.entries(Ar).filter(([n])=>n!==lt.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>$r("language",e)}>
    ${t}
  </button>`}function Ce({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=w(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${J}
          aria-label=${m("table.lobby")}
          title=${m("table.lobby")}
          ><${W} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${At} glyph="help" label=${m("help.title")} onClick=${()=>i("help")} />`}
      <${At} glyph="menu" label=${m("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${nt} title=${m("help.title")} onClose=${a}><${Gc} rules=${t} /><//>`}
      ${r==="menu"&&l`<${nt} title=${m("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${m("settings.title")}</h3>
          <${qc} />
        <//>`}
    </header>
  `}function Qc({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${m("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${m("table.spectators",{count:t})} title=${m("table.spectators",{count:t})}><${W} name="eye" />${t}</span>`}
  `}function Kc(e,t,n,o,s,r){var h;let{kind:i,label:a,currents:c={},source:u}=e.hexes[o],f=t.floes[o],d=[...s.map(({kind:p,cost:A={}})=>m(`${r?"seen":"way"}.${p}`,{cost:jt(A)||m("hex.free")})),f?xo(e,f):a?N("island",a):m(`hex.${i}`),...t.explorers.flatMap((p,A)=>p.filter($=>$===o).map(()=>m("hex.explorer",{name:E(n[A])}))),jt((h=t.items[o])!=null?h:{}),...Object.entries(c).map(([p,A])=>m("hex.current",{side:m(`side.${p}`),count:A})),u?m("hex.source"):""];return`${o}: ${d.filter(Boolean).join(m("list.clause"))}`}function xo(e,{id:t,turned:n}){let o=r=>m(`side.${be[(be.indexOf(r)+n)%be.length]}`),s=e.floes[t].map(o);return s.length?m("hex.jagged",{sides:ut(s)}):m("hex.smooth")}function Yc(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&m("warning.toll",{count:s,places:ut(Object.keys(t))}),n?m("warning.airlift"):o&&m("warning.exposed",{places:ut(o)})].filter(Boolean).join(" ")}function jt(e){return ut(Object.entries(e).map(([t,n])=>m(`count.${t}`,{count:n})))}var Kd=["floe","card","draw","end"],Yd=["station","floe","card","place"],Xd=24,ce=({kind:e=""})=>!Kd.includes(e);function en({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!Yd.includes(o));return n<0?t.length:n}function Xc(e,t,n){let o=Math.max(n,en(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!ce(r))return;let[a,c]=[nn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=m("step.then",{first:c.deeds,second:Bn(r)}):s.push({name:a,deeds:Bn(r)})}),s.map(r=>m("step.sentence",r)).join(" ")}function Vc(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var d;let u=(d=r!=null?r:i)!=null?d:s&&!o?"off":void 0,f=m([e,t,u!=null?u:[]].flat().join("."),{at:n,to:o,...c});return a?m("step.paying",{step:f,cost:jt(a)}):f}var Bn=e=>Vc("step",e);function Zc(e,t,n){var s;let o=n?xo(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return Vc("advise",t,{floe:o})}function nn({origin:e,seats:t},{seat:n=0},o){return E((e&&o<=e.step_count?e.seats:t)[n])}function Jc(e,{kind:t,who:n}){let o=N("news",t)===t?"":m(`news.${t}`,{name:n&&E(n)});return t==="starts"&&e.votes?`${Hr(e)} ${o}`:o}function Hr({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${E(o)} ${t[s]}`);return t.some(Boolean)?m("vote.tally",{votes:ut(n)}):m("vote.none")}function On(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[m(`result.${o}`),""];let r=n.flatMap(f=>f.out?m(`news.${f.out}`,{name:E(f)}):[]),i=o==="last_seat"&&r.join(" ")||N("result",o),a=`${i} ${m("result.by_position")}`;if(s!==void 0)return[m("prompt.won",{name:E(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((f,d)=>{var h;return((h=e.places)==null?void 0:h[d])===1}),u=n.every(f=>f.out||c.includes(f));return!e.places||u&&o==="agreed"?[m("prompt.drawn"),i]:[m("result.first",{count:c.length,names:ut(c.map(E))}),a]}function Tn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function Gr(e,t){var i;let n=e.slice(-Xd).reverse(),o=(i=n.find(ce))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function ys({unrated:e,rated:t=[],seats:n}){if(e)return N("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?m("rated.except",{names:ut(o.map(E))}):m("rated.all")}var qr=!1,tl=()=>qr;function ws({view:{code:e,chat_count:t=0}}){let[n,o]=w(()=>{var r;return Number((r=C(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(U(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function el({unread:e,onClick:t}){let n=e?m("chat.unread",{count:e}):m("chat.open");return l`<button
    class=${Q({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${W} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function xs({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),w(!1)];b(()=>{let $=new IntersectionObserver(g=>a(qr=g[g.length-1].isIntersecting));return r.current&&$.observe(r.current),()=>($.disconnect(),qr=!1)},[]),b(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[u,f],[d,h]]=[w(""),w(Ct)],p=n.seats.length===0&&!e.identity.me;async function A(){if(!u.trim()||p&&!await Tt(e,d))return;f(""),await e.act({type:"say",text:u,name:$s(Ct())})||f(g=>g||u)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${m("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${m("chat.none")}</p>`}
        ${o.map(({number:$,name:g,text:y,colour:x})=>l`
            <p key=${$}>
              ${x===void 0?l`<${W} name="eye" />`:l`<${wt} name=${Rc(t,x)} />`}
              <span><bdi class="speaker">${g}</bdi> <bdi>${y}</bdi></span>
              ${x===void 0&&c&&l`<${At} glyph="silence" label=${m("chat.mute",{name:g})} onClick=${()=>c({line:$})} />`}
            </p>
          `)}
      </div>
    </div>
    <${qt} class="with-button" onSend=${A}>
      ${p&&u&&l`<${Je} name=${d} onName=${h} />`}
      <input
        ref=${r}
        value=${u}
        onInput=${It(f)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${m("chat.say")}
        placeholder=${m("chat.say")}
      />
      <button>${m("chat.send")}</button>
    <//>
  `}var Vd=["starts","time","draw_lapsed"],Zd=6e3,Jd=2;function nl({table:e}){let[t,n]=w([]);b(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),d=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||Vd.includes(h)).map(h=>Jc(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&!tl()&&d.push({text:m("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...d].slice(-Jd)),setTimeout(()=>n(h=>h.filter(p=>!d.includes(p))),Zd)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var tp=30;function _s({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=w({});b(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${Q({clock:!0,running:o,low:i<=tp})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var[sl,Qr,_o,ep]=["#17293b","#ffd166","#e4472b","#f3c49b"],ol=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${ep} stroke-width="1.4" />
  ${e}
`,Kr={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${Qr} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${_o} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${Qr} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${_o} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${_o} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${_o} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${Qr} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${_o} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>ol(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>ol(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${sl} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},rl={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},Ln=({name:e})=>{var t;return l`<g stroke=${sl} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=Kr[e])==null?void 0:t.call(Kr)}</g
  >`},on=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${Ln} name=${e} />
  </svg>`;var il=2;function Dn({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=N("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),il+1)+(s?0:.4);return l`<li
      class=${Q({crowd:r.length>il,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${on} name="cup" />`}${i}</strong>
      <div>${r.map(np)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${m("ending.places")}>
    ${n}
  </ol>`}function Rn(e){return Tn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Fr(e,t),player:n,name:E(e.seats[t]),note:o&&m(`players.${o}`)}})}function np({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<bdi>${e}</bdi>`;return l`<span>
    ${t!==void 0&&l`<${wt} name=${he({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${J}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var al=8,c1=({played:e},t)=>e[t].final?m("event.final"):m("event.round",{round:t+1});function l1(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?m(`event.${t}`):n[n.length-1].final?m("event.final"):m(ul(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function u1({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[m("event.terms",{rounds:e,seats:t}),o&&m("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&m("event.terms.final"),s&&r==="open"&&m("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var cl=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function ll(e){let t=cl(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var ul=e=>{var t;return cl(e).length+((t=e.unlisted_playing)!=null?t:0)},fl=({order:e,unlisted:t=0})=>e.length+t,ml=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function op({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function f1(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?sp(e):m("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,u]=[n[r],op(e),ul(e)];if(i)return m("event.your_game");if(a!=null&&a.presence)return N("event.you",a.presence);let f=o.length>0?s.findIndex(d=>d.includes(r)):-1;if(f>=0){let d=s[f].filter(p=>p!==r),h=c.length>0?"event.your_final":"event.your_next";return m(h,{number:f+1,names:vo(e,d)})}return c.length>0&&!c.includes(r)?m(a?"event.you.not_in_final":"event.finalists",{names:vo(e,c)}):u>0?m("event.still_playing",{count:u}):a?m("event.you.in"):""}function m1(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return m(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:vo(e,t),through:vo(e,n)})}function sp(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return m(o,{names:vo(e,t)})}function vo({entrants:e},t){let n=ut(t.slice(0,al).map(o=>E(e[o])));return t.length>al?m("event.and_others",{names:n}):n}var rp=["points","wins","opposition"],dl=4;function y1({view:e,own:t,numbers:n=e.order,tool:o}){let s=ll(e),r=ml(e),i=r?rp:[],a=n.map(c=>{let u=e.entrants[c],[{final_place:f},d]=[u,s(c)];return l`<tr
      key=${c}
      class=${Q({own:c===t,absent:u.presence})}
    >
      ${r&&l`<td>${u.place}</td>`}
      <th scope="row">
        <bdi>${E(u)}</bdi>
        ${u.bot&&l` <small>${m("players.bot")}</small>`}
        ${f&&l` <small class="finalist">${pl(f)}</small>`}
        ${d&&l` <small class=${d} title=${N("event.is",d)}>${N("event.is",d)}</small>`}
      </th>
      ${i.map(h=>{var p;return l`<td class=${h}>${(p=u[h])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${m("club.rank")}</th>`}
          <th scope="col" class="entrant">${m("event.entrants",{count:fl(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${m(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function w1({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:ip(r[0])});return r.length<=dl?r.map(a=>({...i(E(a)),colour:s-1,...a.outfit})):i(m("event.and_others",{names:ut(r.slice(0,dl).map(E))}))});return l`<${Dn} rows=${o} />`}var pl=e=>m("event.in_final",{place:m(`place.${e}`)}),ip=({final_place:e,points:t=0})=>e?pl(e):m("event.scored",{count:t});function hl({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${_s} clocks=${o} seat=${0} now=${()=>e.now()} />`}function Al({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var d,h,p;let r=(d=Wr(e,n,0))==null?void 0:d.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:m("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:A})=>A.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:A})=>A.includes(t)),u=(p=r.played[c])!=null&&p.final?m("event.final"):m("event.table",{number:a}),f=l`${u} <${hl} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${xt(n)}
      onClick=${J}
      title=${m("event.standings")}
    >
      <${W} name="podium" /><span class="unseen">${m("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${m("event.last_round")}</b>`:f}
      </span>
    </a>`}function vs({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=gl(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${_t(n)})" />`})}function $l({hex:{currents:e={}}}){let t=n=>Math.sin(_t(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=gl(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${_t(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function gl(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var yl=46,ap=3,cp=9;function Bt({board:e,id:t,degrees:n}){let o=e.floes[t],s=ot(be.flatMap(i=>wl(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Yr} ...${{board:e,id:t}} />
    </g>
  `}var Yr=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${ot(wl(n,!0))} />`);function wl(e,t){let n=_t(e),o=Mt(Jn,n-30,yl),s=t?ap*2:1;return Array.from({length:s+1},(r,i)=>{let a=Mt(o,n+90,yl*i/s);return t&&i%2?Mt(a,n,-cp):a})}function xl({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let r=new Set(n.map(({hex:h})=>h)),i=[...r].filter(h=>e.hexes[h].kind==="camp"),a=h=>{var p;return l`<${Ie}
      items=${(p=t.items[h])!=null?p:{}}
      crowded=${Va(e,t,h)}
      on=${h}
    />`},c=h=>{let p=h in t.items||r.has(h);return l`<g class="beneath"><${p?$l:vs} hex=${e.hexes[h]} /></g>`},u=Object.entries(t.floes).sort(([,h],[,p])=>h.id-p.id),f=h=>u.map(([p,{id:A}])=>l`<g
          key=${A}
          class="adrift"
          data-piece="floe ${A}"
          data-at=${p}
          style=${{transform:fe(T(e,p))}}
          >${h(p,A)}</g
        >`),d=h=>i.map(p=>l`<g
          key=${p}
          data-piece="fire ${p}"
          transform="${K(T(e,p))} ${K(Ya)}"
          >${h}</g
        >`);return l`
    <g class="floes"
      >${f((h,p)=>l`<${Bt} board=${e} id=${p} degrees=${o[p]} />`)}</g
    >
    <g class="firelight"
      >${d(l`<ellipse cy="-8" rx="42" ry="25" /><ellipse cy="-3" rx="26" ry="16" />`)}</g
    >
    <g class="props under" />
    <g>
      ${n.map(({piece:h,seat:p,hex:A,spot:$})=>l`<g
            key=${h}
            class="explorer"
            data-piece=${h}
            data-seat=${p}
            data-at=${A}
            style=${{transform:Yo($)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[p]}"
          /></g>`)}
    </g>
    <g>${d(l`<${lp} />`)}</g>
    <g>${f(h=>[a(h),c(h)])}</g>
    <g>
      ${Object.keys(t.items).filter(h=>!(h in t.floes)).map(h=>l`<g key=${h} transform=${K(T(e,h))}>${a(h)}</g>`)}
    </g>
    <g class="props over" />
  `}var lp=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function Ie({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let u=Za(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${K(u)} scale(${u.size})"
      />`})}
    ${r.map((a,c)=>{let[u,f]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${u} ${f})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var _l=[1,2,3];function vl({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return _l.map(n=>{let s=t.filter(r=>Math.min(up(e,r),_l.length)===n).map(r=>`M${Ut(50,T(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function up({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}var bl=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function kl({board:e}){let{x:t,y:n,width:o,height:s}=ht(e),r=Object.keys(e.hexes).filter(d=>e.hexes[d].currents),i=r.map(d=>T(e,d)),a=Math.max(...i.map(d=>d.y)),c=i.filter(d=>Math.round(2*(a-d.y)/kt)===1),u=Array.from({length:Math.floor(o/4)},(d,h)=>{let p=n+34+12*Math.sin(h/13)+4*Math.sin(h/4.3);return`M${t+h*4} ${p.toFixed(1)}v${-(14+yt("sky",h)*30).toFixed()}`}),f=i.filter((d,h)=>yt(r[h],9)<.45).map(d=>`M${ot([{x:d.x+11,y:d.y+kt/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${f.join("")} />
    <path class="aurora" d=${u.join("")} stroke="url(#aurora)" />
    ${c.slice(0,bl.length).map((d,h,p)=>{let A=c[Math.floor(h*c.length/p.length)];return l`<g transform=${K({x:A.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${bl[h]}
      </g>`})}
  </g>`}var bs=[51,38,17,38];function Cl({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=Ml(e,n,1)+Ml(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>fp(e,i)).join("")} />
    <path class="sledge-track" d=${Sl(e,n,1)+Sl(e,o,-1)} />
    ${r.map(i=>l`<g transform=${K(T(e,i))}>${dp(e,i)}</g>`)}
    ${El(e,n,1)}${El(e,o,-1)}
  </g>`}function Il({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>Mt(Jn,a*30,s*((a%2?1:.9)-yt(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${ot([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${ot(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${ot(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${ot(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${Bl(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function Ml(e,t,n){let[{x:o,y:s},r]=[T(e,t[0]),ht(e)],i=Array.from({length:(t.length+4)*bs.length},(a,c)=>({x:o+n*(bs[c%bs.length]+yt(t[0],c)*9-5),y:s+(c/bs.length-2)*kt+yt(t[0],-c)*10-5}));return`M${Bl(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var Bl=([e,...t])=>ot([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${ot([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function fp(e,t){let{x:n,y:o}=T(e,t),s={x:n-34+yt(t,3)*14,y:o+38+yt(t,4)*6};return`M${ot([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var Sl=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>mp(e,i))}).map(o=>`M${ot([T(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),mp=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function dp(e,t){let{kind:n}=e.hexes[t],o=yt(t,1)<.5?-1:1;return n==="cliff"?l`
      <use
        href="#crag"
        class="far"
        transform="translate(${o*9} -17) scale(${o*-.8} 0.9)"
      />
      <use
        href="#crag"
        transform="translate(0 6) scale(${o*1.15} ${1+yt(t,2)*.4})"
      />
    `:l`
    <ellipse class="yard ${n}" cy="9" rx="41" ry="30" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function El(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=T(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-yt(r,5+c)*5),y:a+20+c*11+yt(r,7+c)*9}))}),s=r=>o.map(i=>`M${ot([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}function Ol({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>$p(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Ap(e,n,s,r))));return l`
    <rect ...${ht(e)} fill="url(#deep)" />
    <${vl} board=${e} />
    <path class="flow" d=${t.join("")} />
  `}function Tl({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${kl} board=${e} />
    <${Cl} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${K(T(e,n))}>${o.kind==="sea"?pp(o):l`<${Il} name=${n} />`}</g>`)}
    <${hp} board=${e} />
  `}var pp=e=>l`
  <polygon class="water" points=${Ut(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${vs} hex=${e} />
`;function hp({board:e}){let t=ht(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=T(e,r),[c,u]=[r[0],r.slice(1)],f=c===o||c===s,d=f?m(c===o?"board.west":"board.east"):c;return l`
          ${u==="1"&&l`<text class=${f?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${d}</text>`}
          ${f&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${u}</text>`}
        `})}
    </g>
  `}function Ap(e,t,n,o){let s=_t(n),r=Mt(T(e,t),s+90,o+yt(t,o)*8-4),i=Mt(r,s,-kt*(.2+yt(t,o+1)*.4)),a=Mt(r,s+90,7);return`M${ot([i])}Q${ot([a,Mt(i,s,kt*.8)])}`}function $p(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var gp={duration:1500,easing:"steps(20)"},[yp,wp]=[14,11.1];function Nn({board:e,game:t,colours:n,figures:o,latest:s,sight:r=ht(e),deciding:i=!1,plain:a=!1,children:c}){let u=bo(r),f=zt(()=>l`<${Ol} board=${e} />`,[e]),d=zt(()=>l`<${Tl} board=${e} />`,[e,lt.language]),h=n.map((y,x)=>ie({colours:n,figures:o},x)),{picture:p,layout:A}=Ja({board:e,game:t,drawings:h,latest:s,deciding:i,plain:a}),$=zt(()=>l`<${xl} ...${{board:e,layout:A,drawings:h}} />`,[A,n,o]),g=O(null);return b(()=>{var y;!a&&!Xo.matches&&((y=g.current)==null||y.animate({strokeDashoffset:[0,-70]},gp))},[t.turn]),l`
    <svg ref=${g} class="sea" viewBox=${u} aria-hidden="true">${f}</svg>
    <svg ref=${p} viewBox=${u} aria-hidden="true">
      <g class="land">${d}</g>
      <g class="pieces">${$}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var Ll=(e,t)=>t?Math.max(wp*e.width/t/yp,1):1,bo=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var sn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(sn||{}),xp=[0,1],Rl=[1,0],Nl=[2,3],zl=[3,2],_p={L:xp,M:Rl,Q:Nl,H:zl},vp=/^\d*$/,bp=/^[A-Z0-9 $%*+./:-]*$/,Xr="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",ti=1,ei=40,Dl=3,kp=3,ks=40,Mp=10,Pl=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Ul=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Vr=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<ti||t>ei)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let u=this.getPenaltyScore();u<a&&(s=c,a=u),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,sn.Timing),this.setFunctionModule(o,6,o%2===0,sn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,ge(s,r));this.setFunctionModule(8,7,ge(s,6)),this.setFunctionModule(8,8,ge(s,7)),this.setFunctionModule(7,8,ge(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,ge(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,ge(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,ge(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=ge(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,sn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,sn.Alignment)}setFunctionModule(t,n,o,s=sn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==Ms(n,o))throw new RangeError("Invalid argument");let s=Ul[o[0]][n],r=Pl[o[0]][n],i=Math.floor(Zr(n)/8),a=s-i%s,c=Math.floor(i/s),u=[],f=Dp(r);for(let h=0,p=0;h<s;h++){let A=t.slice(p,p+c-r+(h<a?0:1));p+=A.length;let $=Rp(A,f);h<a&&A.push(0),u.push(A.concat($))}let d=[];for(let h=0;h<u[0].length;h++)u.forEach((p,A)=>{(h!==c-r||A>=a)&&d.push(p[h])});return d}drawCodewords(t){if(t.length!==Math.floor(Zr(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=ge(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[r][u]===i?(a++,a===5?t+=Dl:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*ks),i=this.modules[r][u],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*ks}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][r]===i?(a++,a===5?t+=Dl:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*ks),i=this.modules[u][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*ks}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=kp)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*Mp,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function ye(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function ge(e,t){return(e>>>t&1)!==0}var ko=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Sp=[1,10,12,14],Ep=[2,9,11,13],Cp=[4,8,16,16];function Fl(e,t){return e[Math.floor((t+7)/17)+1]}function jl(e){let t=[];for(let n of e)ye(n,8,t);return new ko(Cp,e.length,t)}function Ip(e){if(!Wl(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);ye(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new ko(Sp,e.length,t)}function Bp(e){if(!Hl(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=Xr.indexOf(e.charAt(n))*45;o+=Xr.indexOf(e.charAt(n+1)),ye(o,11,t)}return n<e.length&&ye(Xr.indexOf(e.charAt(n)),6,t),new ko(Ep,e.length,t)}function Op(e){return e===""?[]:Wl(e)?[Ip(e)]:Hl(e)?[Bp(e)]:[jl(Lp(e))]}function Wl(e){return vp.test(e)}function Hl(e){return bp.test(e)}function Tp(e,t){let n=0;for(let o of e){let s=Fl(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function Lp(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Zr(e){if(e<ti||e>ei)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Ms(e,t){return Math.floor(Zr(e)/8)-Pl[t[0]][e]*Ul[t[0]][e]}function Dp(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=Jr(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=Jr(n,2)}return t}function Rp(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=Jr(r,s))}return n}function Jr(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function Np(e,t,n=1,o=40,s=-1,r=!0){if(!(ti<=n&&n<=o&&o<=ei)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let d=Ms(i,t)*8,h=Tp(e,i);if(h<=d){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let d of[Rl,Nl,zl])r&&a<=Ms(i,d)*8&&(t=d);let c=[];for(let d of e){ye(d.mode[0],4,c),ye(d.numChars,Fl(d.mode,i),c);for(let h of d.getData())c.push(h)}let u=Ms(i,t)*8;ye(0,Math.min(4,u-c.length),c),ye(0,(8-c.length%8)%8,c);for(let d=236;c.length<u;d^=253)ye(d,8,c);let f=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((d,h)=>f[h>>>3]|=d<<7-(h&7)),new Vr(i,t,f,s)}function Gl(e,t){var d;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?Op(e):Array.isArray(e)?[jl(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=Np(c,_p[n],s,r,i,o),f=zp({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},a);return t!=null&&t.invert&&(f.data=f.data.map(h=>h.map(p=>!p))),(d=t==null?void 0:t.onEncoded)==null||d.call(t,f),f}function zp(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=sn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var ni=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),oi=()=>l`<p>${m("reach.alone")}</p>`;function rn({label:e,link:t}){return l`<div class="invitation">
    <${ni(t)?oi:ri} link=${t} /><${si} ...${{label:e,link:t}} />
  </div>`}function si({label:e,link:t}){let n=O(null),[o,s]=w(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${m(o?"common.copied":"common.copy")}</button>
    </div>
  `}function ri({link:e}){let{size:t,data:n}=zt(()=>Gl(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${m("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var Pp=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],Up="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function ql(){return l`
    <div class="masthead">
      <h1>${m("title")}</h1>
      <p>${m("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${Up} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${Pp.map(Fp)}
      </svg>
    </div>
  `}function Fp([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${ii} name=${o}
      /></g>
    </g>
  `}function ii({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}var jp=45e3,Wp=3e3,Ql=e=>e.replace(/^http:\/\/|\/$/g,""),Kl=()=>C("host")||void 0;function Yl({server:e}){if(!(e!=null&&e.named_url))return null;let t=m("reach.or",{address:Ql(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function Xl({client:e}){let t=Zl(e,jp),[n,o]=w(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${m(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${m("reach.why")}</button>
    </div>
    ${n&&l`<${nt} title=${m("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${m("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${m(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${Vl} ...${{client:e,report:t}} />
      <//>`}
  `}function Ew({client:e}){let t=Zl(e,0);return t&&l`<${Vl} ...${{client:e,report:t}} />`}function Vl({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${Qt}
      legend=${m("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${Ql(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:Kl()})}
    />
  </div>`}function Zl(e,t){let[n,o]=w(null);return b(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var u;let a=Kl();if(!a&&!((u=e.state.server)!=null&&u.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,Wp))}return()=>(r=!1,clearTimeout(s))},[e]),n}var Mo=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(lt.language,t),Hp=({name:e,level:t})=>t?m("club.bot",{level:N("level",t)}):e,Rw=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${J}
    ><bdi>${Hp(e)}</bdi></a
  >`,Jl=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${m("club.provisional")} title=${m("club.provisional")}>?</span>`}</span
  >`;function Nw({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${m("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${Gp} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${m("lobby.more")}</button>`}
  `}function Gp({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=Mo(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),u=s.some(({rating:A})=>A!==void 0),f=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:A})=>A===1).length>1,d=(r==null?void 0:r.reason)!=="closed"&&!(f&&s.every(({place:A})=>A===1)),h=[f?m("club.drawn"):(r==null?void 0:r.reason)==="closed"&&m("club.closed"),N("board.name",n),o==="people"?u&&m("club.rated"):N("club.kind",o)],p=[...s].sort((A,$)=>{var g,y;return((g=A.place)!=null?g:9)-((y=$.place)!=null?y:9)});return l`
    <a href=${tt(e)} onClick=${J}>
      <span class="names">
        ${p.map(A=>l`<span class=${Q({winner:d&&A.place===1})}
              ><${wt}
                name=${he(A)}
              />${d&&A.place&&l`<small>${m(`place.${A.place}`)}</small> `}<bdi
                >${E(A)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map(A=>A&&` · ${A}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${xt(i)} onClick=${J}>${m("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function Ss({client:e}){let[t,n]=w(!1),{me:o}=e.identity;return b(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${m("who.you")}</span> <${tu} player=${o} />
    </button>
    ${t&&l`<${ai} client=${e} close=${()=>n(!1)} />`}
  `:null}function ai({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=w(n),{me:i,state:a}=e.identity,c=[...a.players].sort((f,d)=>f.number-d.number),u=f=>(t(),Tt(e,f).then(d=>d&&(o==null?void 0:o())));return l`
    <${nt} title=${m("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(f=>l`<button
              type="button"
              key=${f.number}
              aria-pressed=${f===i}
              onClick=${()=>u(f.name)}
            >
              <${tu} player=${f} />
            </button>`)}
        ${s?l`<${Kt} focused name="" action=${m("who.play")} onName=${u} />`:l`<button type="button" onClick=${()=>r(!0)}>${m("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${J}>${m("who.page",{name:i.name})}</a>`}
    <//>
  `}var tu=({player:e})=>l`<bdi>${e.name}</bdi> ${e.games>0&&l`<${Jl} player=${e} />`}`;function Es(e){var u;let[t,n]=w(null),[o,s]=w(""),[r,i]=w(!!C("rated")),{me:a}=e.identity,{server:c}=e.state;return b(()=>{let f=!0,d=e.identity.state.players.length>1?[]:Pe();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:d}).then(h=>f&&h.type==="ladder"&&n(h)),()=>{f=!1}},[a==null?void 0:a.token,c]),b(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(u=t==null?void 0:t.rungs)!=null?u:[],choose:s,rated:!!a&&r,setRated:a&&(f=>(U("rated",f?"on":""),i(f)))}}function eu({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=w(!1),c=N("level",e),u=({level:f,won:d,lost:h},p)=>l`
    <li key=${f}>
      <button
        type="button"
        class=${d?"beaten":""}
        aria-pressed=${f===e}
        onClick=${()=>(o(f),a(!1))}
      >
        <span class="rung" aria-hidden="true">${p+1}</span>
        <span class="unseen">${N("level",f)}</span>
        <span class="about">
          ${N("ladder.about",f)}
          ${d+h>0&&l`<small>${m("ladder.record",{won:d,lost:h})}</small>`}
        </span>
        ${f===t&&l`<em>${m("ladder.next")}</em>`}
        ${d>0&&l`<${W} name="done" /><span class="unseen">${m("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${m("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${W} name="next" turned=${90} />
    </button>
    ${i&&l`<${nt} title=${m("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${m("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(u)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${m("ladder.rated")}</label>`}
      <//>`}
  `}var qp=Ut(46),Qp={floes:{1:[],2:["SW"],3:["N","NE"]}},Kp=(e,t)=>K({x:58+e*50*1.5,y:66+t*kt}),Cs=e=>l`<${Bt} board=${Qp} id=${e} degrees=${0} />`,Be=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,Is=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,nu=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Be(e,11,0,1.5)}
  </g>
`,Yp={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Be("tent",36,e,1.2))} ${Be("hut",308,112,1.1)}
    ${Be("explorer-0",80,44,1.25)} ${Be("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${Cs(1)}${Be("explorer-0",0,0,1.45)}</g>
    ${Is("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${qp} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${Cs(1)}${Be("explorer-0",0,0,1.4)}</g>
    </g>
    ${Is("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${Cs(3)}</g></g>
    ${Is("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${Kp(e,t+.05)}>${Cs(n)}</g>`)}
    ${Is("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Be("explorer-0",286,66,1.4)}
    ${nu("rope",272,168)} ${nu("fish",133,44)}
  `};function ou(){return l`
    <ol class="primer" aria-label=${m("primer.title")}>
      ${Object.entries(Yp).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${m(`primer.${e}`)}</strong> <span>${m(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}var rt=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${m(e)}</button>`,Lt=(e,t)=>t&&l`<${$e}
    key=${e}
    label=${m(e)}
    question=${m(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var Xp=24;function su({client:e,among:t}){let[n,o]=w(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${m(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${nt} title=${m("return.pick")} onClose=${s}><${Vp} ...${{client:e,among:t,close:s}} /><//>`}
  `}function Vp({client:e,among:t,close:n}){let[o,s]=w(""),r=ae(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:u})=>{var f;return!c&&((f=t==null?void 0:t.includes(u))!=null?f:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,u)=>c.localeCompare(u)),a=c=>()=>(n(),Tt(e,c));return l`
    ${!t&&l`<${Je} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,Xp).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&m("return.nobody")}</p>
  `}function Bs(e){return[Zp,Jp,th,eh,nh,oh,rh,sh].map(t=>t(e))}var Oe=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function Zp({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Oe(m(o.length>1?"offer.draw.agreed":"offer.draw",{names:ut(o.map(E))}),!s&&Lt("offer.accept",r),rt(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function Jp({client:e,table:{view:t}}){var o;let n=rt("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Oe(m("offer.paused"),n)}function th({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Oe(m(s,{name:E(t.seats[n])}),rt("menu.lend",o))}function eh({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Oe(m("notice.asking"),rt("offer.withdraw",r));let i=m("offer.asked",{name:n.asked_by,bot:E(n)}),a=[Lt("offer.admit",s),rt("offer.decline",s,{agree:!1})];return s&&Oe(i,a)})}function nh({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Oe(N("notice",e.notice))}function oh({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Oe(Hr(e))}function sh({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${su} key="back" ...${{client:e,among:s}} />`}function rh({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Oe(m("offer.bot_seat",{name:E(t.seats[s])}),l`<${ci} ...${{client:e,seat:s}} />`)}function ci({client:e,seat:t}){var f;let[n,o]=w(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((f=e.state.table)!=null&&f.role.seats.length);async function c(d){let h=await Ee(e,d);h&&(r==null||r(h))}let u=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?rt(i,r&&u):l`<${Kt} name=${a?"":Ct()} action=${m(i)} onName=${c} />`}var ih=[0,1,2];function ru({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${Q({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var f,d,h;let a=au(r),c=i===((h=(f=t.decision)==null?void 0:f.seat)!=null?h:(d=s.result)==null?void 0:d.winner),u=e.role.seats.includes(i);return l`
          <li class=${Q({[`colour-${s.colours[i]}`]:!0,active:c,own:u})}>
            <${at} of=${s} seat=${i} />
            <span class="seat-line">
              <${an} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${_s} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${ah} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${m("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,A)=>l`<span>${a[A]&&iu(a[A])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function ah({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=m("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${ih.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function an({table:{view:e,role:t},seat:n}){var f;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},u=s!=null?s:(f=Object.entries(c).find(([,d])=>d))==null?void 0:f[0];return l`
    <span class="name">
      <bdi>${E(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${m("players.wins",{count:i})}>${i}</small>`}
      ${u&&l`<small class=${u}>${m(`players.${u}`)}</small>`}
    </span>
  `}function Os({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${wt} name=${i} />${a}</span
            ><small>${m(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var li=({counts:e})=>au(e).map(iu),iu=e=>l`<${wt} name=${e} label=${m(`item.${e}`)} />`;function au(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}var ch=Ut(48);function ui(e,t){let[n,o]=w(()=>new Map);return b(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function cu({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&bo(ht(t))} aria-hidden="true">
        ${t&&lh(t)}
      </svg>
      <bdi>${N("board.name",e)}</bdi>${" "}
      <small>${t&&m("board.size",uh(t))}</small>
    </span>
  `}function lh(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${K(T(e,t))}>
        <polygon points=${ch} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${_t(r)})" />`)}
      </g>
    `})}function uh(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var fh=[2,3,4];function lu(e,t,n){var A,$;let[[o,s],[r,i]]=[w({}),w(n.seats)],a=t.offers.filter(({name:g})=>g!==n.without),c=fi(a,o),u=ui(e,t),f=($=(A=u.get(`${c.board}`))==null?void 0:A.most_seats)!=null?$:1/0,d=Math.min(r,f),h=g=>l`<${Qt}
      legend=${g}
      options=${fh.filter(y=>y<=f).map(y=>[y,y])}
      value=${d}
      onPick=${i}
    />`,p=fu(a,u,c,g=>s({...o,...g}));return{seats:d,chosen:c,askSeats:h,questions:p}}function uu({client:e,server:t,options:n,change:o}){var u;let[s,[r,i]]=[ui(e,t),w("")],a=((u=s.get(r))==null?void 0:u.board.name)===n.board?r:n.board;async function c(f){await o(f)&&f.board&&i(`${f.board}`)}return fu(t.offers,s,{...n,board:a},c)}function fu(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${cu} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:zn(r,i)};return e.map(({name:r,values:i})=>l`<${Qt}
        legend=${N("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>Ts(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var Ts=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function fi(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&Ts(r,t[n]));return[n,s===void 0?o[0]:s]}))}function zn(e,t){return e==="board"?N("board.name",`${t}`):!t||typeof t!="object"?N(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function Ls({client:e,table:{view:t},seat:n}){let[o,s]=w(!1),r=e.may("rename",n);async function i(a){let c=await Ee(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${Kt}
    name=${t.seats[n].name}
    action=${m("common.save")}
    onName=${i}
  />`:rt("menu.rename",()=>s(!0)):null}function mu(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,i=s.seats.findIndex(({kind:A})=>A==="empty"),[a,c]=[t.may("add_bot",i),t.may("join",i)],[u,[f,d]]=[t.may("set_options"),w(!1)];async function h(A){let $=await Ee(t,A);$&&(c==null||c($))}async function p(A){d(!0);let $=await(u==null?void 0:u({options:A}));return d(!1),$}return l`<div class="arrangements stack" aria-busy=${f}>
    <ul class="seats">
      ${s.seats.map(({name:A},$)=>A&&l`<${mh} key=${A} ...${e} seat=${$} />`)}
    </ul>
    ${a&&l`<${dh} levels=${o.levels} onAdd=${a} />`}
    ${c&&r.seats.length>0&&l`<${Kt} key=${r.seats.length} label=${m("name.other")} name="" action=${m("seating.share")} onName=${h} />`}
    <h3>${m("seating.options")}</h3>
    ${u?l`<${uu} ...${{client:t,server:o,change:p}} options=${s.options} />`:l`<p>${ph(s.options).join(" ")}</p>`}
    <p class="quiet">${ys(s)}</p>
  </div>`}function mh({client:e,table:t,seat:n}){var u;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((u=o.origin)==null?void 0:u.seats[n].name)&&E(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${at} of=${o} seat=${n} /><${an} table=${t} seat=${n} />
      <span class="actions">
        <${Ls} ...${{client:e,table:t,seat:n}} />
        ${c?Lt("menu.remove",r):rt(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${m("seating.before",{name:a})}</small>`}
    </li>
  `}function dh({levels:e,onAdd:t}){let[n,o]=w("normal");return l`
    <div class="with-button">
      <label class="field">
        ${m("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${N("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${m("seating.add_bot")}</button>
    </div>
  `}function du({options:e,seats:t,rated:n=[]},{offers:o}){let{board:s,rules:r,clock:i,hints:a,starter:c,...u}=e,f=Object.entries(u).filter(([d,h])=>o.some(p=>p.name===d&&!Ts(p.values[0],h)));return[zn("board",s),r===1&&zn("rules",r),i&&m("seating.clock.short",{minutes:pu(i)}),a&&m("new.hints"),n.length>1&&t.some(({player:d})=>d)&&m("seating.rated"),c==="vote"&&zn("starter",c),...f.map(([d,h])=>zn(d,h))].filter(Boolean).join(" · ")}var pu=({seconds:e})=>Math.round(e/6)/10;function ph({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[m("seating.board",{board:N("board.name",t)}),m(`seating.rules.${e}`),m(`seating.floes.${n}`),m(`seating.quick.${o}`),s!=="chosen"&&m(`seating.${s}`),r&&m("seating.clock",{minutes:pu(r),increment:(c=r.increment)!=null?c:0}),i&&m("seating.fair_start"),a&&m("seating.hints")].filter(Boolean)}function hu(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,[i,a]=w(null),[c,u]=ws(n),f=()=>a(null),d=r.owner&&s.seats.some(({kind:p})=>p==="empty"),h=s.options.starter==="vote"&&r.seats.length>0&&Au(s);return l`
    <section class=${Q({seating:!0,inviting:d})}>
      <h2>
        ${s.maker?m("seating.whose",{name:s.maker}):m("seating.heading",{code:s.code})}
      </h2>
      <${hh} ...${e} />
      <${Ah} ...${e} />
      ${d&&l`<${Xl} client=${t} />`}
      <${Bs} ...${e} />
      ${h?l`<${gh} ...${e} />`:s.origin?l`<${yh} ...${e} />`:l`<${ou} />`}
      <footer>
        <div class="terms">
          <p class="quiet">${du(s,o)}</p>
          <button
            class="plain square to-chat"
            aria-label=${c?m("chat.unread",{count:c}):m("chat.title")}
            onClick=${()=>a("chat")}
          >
            <${W} name="chat" />${c>0&&l`<span class="badge">${c}</span>`}
          </button>
          <button onClick=${()=>a("more")}>${m("lobby.rest")}</button>
        </div>
        <${$h} ...${e} />
      </footer>
      ${i==="more"&&l`<${nt} title=${m("seating.heading",{code:s.code})} onClose=${f}><${mu} ...${e} /><//>`}
      ${i==="chat"&&l`<${nt} title=${m("chat.title")} onClose=${f}
          ><div class="panel"><${xs} ...${{client:t,table:n,onSeen:u}} /></div
        ><//>`}
    </section>
  `}function Au({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function hh({table:{view:e},server:t}){let n=Xt(t,"./");if(ni(n))return l`<div class="way-in"><${oi} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${ri} link=${Xt(t,tt(e.code))} /></div>
      <p><span class="quiet">${m("seating.scan")}</span> <b>${o}</b></p>
      <${Yl} server=${t} />
    </div>
  `}function Ah({client:e,table:t}){let{view:n}=t,o=Es(e),s=i=>n.origin&&E(n.origin.seats[i]),r=n.seats.findIndex(({kind:i})=>i==="empty");return l`
    <ul class="company" aria-label=${m("new.seats")}>
      ${n.seats.map(({kind:i,level:a},c)=>{let u=c===r&&e.may("add_bot",c),f=a&&e.may("vacate",c),d=l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
          <${ii} name=${i!=="empty"&&ie(n,c)} />
          ${u&&l`<path class="plus" d="M-10-29h20M0-39v20" />`}
        </svg>`;return l`
          <li key=${`${c} ${i}`} class=${i}>
            ${u?l`<button class="plain" onClick=${()=>u({level:o.level})}>
                    ${d}${m("seating.add_bot")}
                  </button>`:l`${d}${i==="empty"?l`<span class="unseen">${m("seating.empty")}</span>`:l`<${an} table=${t} seat=${c} />`}`}
            ${i==="empty"&&s(c)&&l`<small class="quiet">${m("seating.before",{name:s(c)})}</small>`}
            ${f&&l`<${At} glyph="close" label=${m("seating.dismiss",{name:E(n.seats[c])})} onClick=${()=>f()} />`}
          </li>
        `})}
    </ul>
  `}function $h({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,u]=w(0),f=e.may("join",s.findIndex(({kind:A})=>A==="empty"));if(f&&!o&&n.seats.length===0){let A=async(g="")=>{let y=await Tt(e,g);y&&f({...y,seat:void 0})},{me:$}=e.identity;return $?l`<div class="with-button">
          <${Ss} client=${e} />
          <button
            class="primary"
            aria-label=${m("seating.sit_as",{name:$.name})}
            onClick=${()=>A()}
          >
            ${m("seating.sit")}
          </button>
        </div>`:l`<${Kt} primary name=${Ct()} action=${m("seating.sit")} onName=${A} />`}let d=e.may("start");if(!d){let A=a?m("seating.waiting.for",{name:a}):m("seating.waiting");return l`<p class="patience" role="status">
      ${Au(t)?A:m("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap((A,$)=>A.name?[[$,l`<bdi>${E(A)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${Qt} legend=${m("new.starter")} options=${p} value=${c} onPick=${u} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>d({first:c})}>
      ${m(h?"vote.close":"seating.start")}
    </button>
  `}function gh({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${m("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,u)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===u}
              onClick=${()=>{var f;return(f=e.may("vote",a))==null?void 0:f({best:u})}}
            >
              <bdi>${E(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${wt} name="bear" /><span role="status"
        >${m(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function yh({client:e,table:{board:t,view:n}}){let[o,s]=w(null);b(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=ht(t);return l`<div
    class="board"
    role="img"
    aria-label=${m("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Nn} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function $u(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function gu({href:e,name:t,label:n}){async function o(s){let r=C("password");!r||ve()||(s.preventDefault(),await $u(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function yu({client:e}){let[t,n]=w(""),[o,s]=w(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${m("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||C(`no_pin.${r.number}`))return null;let i=()=>(U(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let u=await e.query({type:"set_pin",token:r.token,pin:c});u.type==="refused"?s(u):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${m("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${m("pin.set")}</button>
      <button class="plain" onClick=${i}>${m("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${nt} title=${m("pin.set")} onClose=${()=>n("")}>
        <p>${m("account.why_pin")}</p>
        <${tn} focused label=${m("account.pin")} action=${m("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&mt(o)}</p>
      <//>`}
  `}var wu={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},mi=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function xu(e,t,n){var u;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in wu?[wu[o]]:[];let a=[i!=null&&i.rope?"rope":[],mi(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(u=t.items[s])!=null&&u.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var Ds={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[wh,xh]=[50,10];function _u(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(u=>N("moment",u)!==u);if(!a)return"";let c=u=>nn(e,{step:"",seat:u},o);return m(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var _h=({seats:e},{goal:t,seat:n})=>t in Ds?m(`stakes.${t}`,{name:E(e[n])}):"";function cn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in Ds?t:void 0}function vu({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(ce);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var ln=(e,t)=>({...t,text:_u(e,t)});function Pn(e,t=Date.now()){var f,d,h,p,A,$;let{view:n,story:o}=e,s=(f=Vo(o,t))==null?void 0:f.moment;if(n.result){let[g]=Tn(n),y=((d=n.places)==null?void 0:d.filter(S=>S===1).length)===1,[x]=On(n);return{text:x,kind:"result",seat:y?g:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=cn(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<Ds.win.weight;if(s&&!i&&_u(n,s))return ln(n,s);if(r)return{text:_h(n,r),seat:r.seat,...Ds[r.goal]};let{seat:a=0,at:c}=($=(A=n.game)==null?void 0:A.decision)!=null?$:{},u=E(n.seats[a]);return c?{text:m("caption.threat",{name:u}),kind:"threat",seat:a,weight:wh}:{...vh(e,a),weight:xh*bh(e)}}var Q_=(e,t)=>Pn(e,t).weight;function vh({board:e,view:t,story:{deed:n}},o){var u,f;let s=(n==null?void 0:n.kind)==="move"&&mi(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(u=n==null?void 0:n.item)!=null?u:[]].flat().join("."),i=N("caption",r)!==r,a=(f=i?n==null?void 0:n.seat:void 0)!=null?f:o;return{text:m(`caption.${i?r:"turn"}`,{name:E(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function bh({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function bu(e,{view:t,edition:n}){b(()=>{e.query({type:"tune_in",table:t.code})},[n])}function Te(e,t){var r;let[[,n],o]=[w({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return b(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?vu(e,t.past.step_count):(r=Vo(e.story,o))==null?void 0:r.moment}function di({table:e,rewind:t,bare:n}){let o=Te(e,t),s=t!=null&&t.past&&o?ln(e.view,o):Pn(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${So} key=${s.text} view=${e.view} caption=${s} />`}function So({view:e,caption:{text:t,kind:n,seat:o}}){let s=n==="result"&&o!==void 0?"cup":rl[n];return l`<span class="told" data-kind=${n}>
    ${s?l`<${on} name=${s} />`:o!==void 0&&l`<${at} of=${e} seat=${o} />`}
    <bdi>${t}</bdi>
  </span>`}function ku({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=ln(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${So} ...${{view:e,caption:r}} /><${W} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${m("ending.best")}>
      <h3>${m("ending.best")}</h3>
      ${o}
    </div>`}var Mu=12,kh=9,Mh=38;function Ai({table:e,rewind:t}){var d,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[Te(e,t),t==null?void 0:t.past],c=(d=a==null?void 0:a.game)!=null?d:o.game;if(!c)return null;let u=a||s.seats.length>0?void 0:cn(e),f=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${f!==void 0&&l`<${$i} board=${n} journeys=${r.journeys} colour=${o.colours[f]} />`}
    ${(u==null?void 0:u.goal)==="win"&&Eu(n,c,u.seat).map(A=>l`<g transform=${K(A)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(u==null?void 0:u.step_count)===o.step_count&&l`<${Su} board=${n} way=${(p=u.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${Eh(n,c,i)}</g
      >`}
  </g>`}function $i({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*kh,i=o.map(c=>T(e,c)).map(({x:c,y:u})=>({x:c+r/2,y:u+r})),a=ot(Sh(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${gi(i[0],s+1)}
    </g>`})}function Sh(e){let[t,n=t]=e.slice(-2),o=Mh/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function Eh(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(d=>T(e,d)),[c,u]=[a[0],a[a.length-1]],f=d=>l`<polyline class="streak ${d}" points=${ot(a)} />`;switch(n){case"win":case"camp":return[f("gold"),un(u,"gold"),n==="win"&&Rs(u,"cup")];case"bear":return[f("alarm"),un(u,"alarm"),pi(c,u,"bear")];case"chase":case"chase_over":return[f("alarm"),un(u,"alarm"),a.map(({x:d,y:h},p)=>gi({x:d-32,y:h-32},p+1))];case"flight":return[f("alarm"),un(u,"foam"),Rs(c,"paw")];case"airlift":return[f("air"),un(c,"alarm"),pi(c,u,"helicopter")];case"ride":return[f("foam"),un(u,"foam"),pi(c,u,"wave")];case"block":return Eu(e,t,s).slice(0,1).map(d=>[un(d,"alarm"),Rs(d,"barrier")]);case"lead":return t.explorers[o].map(d=>Rs(T(e,d),"crown"));case"missed":return l`<${Su} board=${e} way=${i} />`}}function Su({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>T(e,h));if(a.length===0)return null;let[c,[{x:u,y:f}]]=[ot(a),a],d=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${K(a[a.length-1])} />
      ${t.length>1&&gi({x:u-30+34*d,y:f-30},i+1)}
    </g>`})}var Eu=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>T(e,o)).sort((o,s)=>o.x-s.x),gi=(e,t)=>l`<g transform=${K(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,un=(e,t)=>l`<g transform=${K(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:Mu},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/Mu})" />`)}
    </g></g
  >`,hi=({x:e,y:t})=>({x:e,y:t-44}),Rs=(e,t)=>l`<g transform="${K(hi(e))} scale(0.75)"
    ><g class="popping"><${Ln} name=${t} /></g
  ></g>`,pi=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":fe(hi(e)),transform:fe(hi(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${Ln} name=${n} /></g
  ></g>`;var[Un,Co,yi,Cu]=[1080,48,210,88],Eo=Un-2*Co;async function Bu(e){var a;let t=document.createElement("div");Kn(l`<${Ch} table=${e} />`,t);let n=new XMLSerializer().serializeToString(t.children[0]);Kn(null,t);let o=new Image;o.src=`data:image/svg+xml,${encodeURIComponent(n)}`,await o.decode();let{width:s,height:r}=o,i=Object.assign(document.createElement("canvas"),{width:s,height:r});(a=i.getContext("2d"))==null||a.drawImage(o,0,0),i.toBlob(c=>{if(!c)return;let u={href:URL.createObjectURL(c),download:`iceflow-${e.view.code}.png`};Object.assign(document.createElement("a"),u).click()})}function Ch({table:{board:e,view:t,story:n}}){var g;let{game:o,colours:s,figures:r,result:i,ended:a}=t,[c,u]=[Rn(t),ht(e)],f=Math.min(Eo*u.height/u.width,Eo),d=f*u.width/u.height,h=Math.round(yi+f+Co+Cu*Math.ceil(c.length/2)+Co/2),p=a&&new Date(a).toLocaleDateString(lt.language,{dateStyle:"long"}),[A]=On(t),$=[...document.styleSheets].flatMap(y=>[...y.cssRules]);return l`<svg class="souvenir" width=${Un} height=${h} lang=${lt.language}>
    <style>
      ${$.map(({cssText:y})=>y).join("")}
    </style>
    <${wo} />
    <rect width=${Un} height=${h} />
    <text class="small" x=${Un/2} y="64">${[m("title"),p!=null?p:[]].flat().join(" · ")}</text>
    <text class="large" x=${Un/2} y="162" font-size=${Iu(A,Eo,84)}>${A}</text>
    <svg x=${(Un-d)/2} y=${yi} width=${d} height=${f}>
      <${Nn} ...${{board:e,game:o,colours:s,figures:r}} latest=${[]}>
        <${$i} board=${e} journeys=${n.journeys} colour=${s[(g=i==null?void 0:i.winner)!=null?g:0]} />
      <//>
    </svg>
    ${c.map(({place:y,name:x,colour:S=0,figure:k},L)=>{let[z,G]=[Co+L%2*Eo/2,yi+f+Co+Cu*(L>>1)];return l`<g transform="translate(${z} ${G+30})">
        ${y===1&&(i==null?void 0:i.winner)!==void 0?l`<g transform="translate(55 -4)"><${Ln} name="cup" /></g>`:l`<text class="small" x="55" y="10">${m(`place.${y}`)}</text>`}
        <use href="#${he({colour:S,figure:k})}" transform="translate(140 2) scale(1.35)" />
        <text x="180" y="12" font-size=${Iu(x,Eo/2-190,42)}>${x}</text>
      </g>`})}
  </svg>`}function Iu(e,t,n){var s;let o=document.createElement("canvas").getContext("2d");return o&&(o.font=`bold ${n}px system-ui, sans-serif`),n*Math.min(1,t/((s=o==null?void 0:o.measureText(e).width)!=null?s:t))}function Ou(e,{view:t,role:{seats:n}}){let[o,s]=w(null),r=t.result&&n.length===1?n[0]:void 0;return b(()=>{if(r===void 0)return;let i=!0,a={type:"review",table:t.code,seat:r};return(async()=>{for(let u of[{brief:!0},{early:!0},null]){let f=await e.query({...a,...u});if(!i)return;if(f.type!=="debrief")return s(d=>d&&{...d,pending:!1});s({debrief:f,pending:!!u})}})(),()=>{i=!1}},[r,t.code]),o&&r!==void 0?{client:e,view:t,seat:r,...o}:null}function Tu({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=Pt(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name},u=()=>a(()=>e.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${u}>
    ${m("coach.next",{level:N("level",o)})}
  </button>`}function Lu({client:e,view:t,seat:n,debrief:o,pending:s}){var g;let{worst:r,missed:i,turns:a,luck:c,stand_ins:u=[]}=o,[f,d]=Pt(),{name:h=""}=t.seats[n],p={table:t.code,step_count:(g=r==null?void 0:r.step_count)!=null?g:0},A=()=>d(()=>e.make({type:"branch",...p,name:h,seat:n},...u)),$=r?m("coach.worst",{...r,turn:r.own_turn}):a&&!i&&m("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${i&&l`<div class="offer"><span>${m("coach.missed")}</span><a class="button" href=${ja(i)} onClick=${J}>${m("coach.missed.find")}</a></div>`}
      ${$?l`<div class="offer"><span>${$}</span>${r&&l`<button disabled=${f||!e.connected} onClick=${A}>${m("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${m("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${Ih(c)}</p>`}
    </div>
  `}function Ih({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?m("coach.luck",{draws:n(e)}):m("coach.luck.dealt",{draws:n(e),deal:n(t)})}function Du({client:e,table:{view:t},watching:n}){let{rematch:o,event:s}=t,[r,i]=w(!1);b(()=>{r&&o&&ne(tt(o))},[r,o]);let a=async()=>i(await e.act({type:"rematch"})),c=(u,f,d="")=>l`<a class="button ${d}" href=${u} onClick=${J}>${m(f)}</a>`;return[o?c(tt(o,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${a}>${m("ending.rematch")}</button>`,s&&c(xt(s),"event.standings","primary"),c("./","ending.lobby")]}function Ru({client:e,table:t,review:n,rewind:o}){let{view:s}=t,r=!s.rematch&&(n==null?void 0:n.debrief.next_level);return l`
    <${Dn} rows=${Rn(s)} />
    ${r&&l`<div class="actions climbing"><${Tu} ...${n} /></div>`}
    <${ku} ...${{table:t,rewind:o}} />
    ${n&&l`<${Lu} ...${n} />`}
    ${t.role.seats.length>0&&l`<${yu} client=${e} />`}
    <div class="actions">
      <button onClick=${()=>Bu(t)}>${m("ending.picture")}</button>
      <${Io} code=${s.code} />
    </div>
  `}var Io=({code:e})=>l`<${gu}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${m("table.record")}
  />`;function we({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>T(e,h));!n&&o&&r.push(Mt(r[r.length-1],_t(o),kt*.8));let[i,a]=r,[c,u]=r.slice(-2),f=Mt(u,wi(c,u),-26),d=ot([Mt(i,wi(i,a),24),...r.slice(1,-1),f]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${d} />
      <polyline points=${d} />
      <path d="M0-10 10 8H-10z" transform="${K(f)} rotate(${wi(c,u)})" />
    </g>
  `}var wi=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;var Bh=["station","drift","move","flee"],Oh=["station","airlift","place","move","flee"];function Nu({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Dt(e,{origin:t,turned:n}){return e.filter(o=>o.to&&o.at===t&&(o.kind!=="place"||o.turned===n))}function fn(e,t){let{origin:n,target:o}=t;if(o)return Dt(e,t).filter(r=>r.to===o);let s=e.filter(({kind:r})=>r==="take").length<=3;return e.filter(({at:r,kind:i})=>!Oh.includes(i)&&(r===n||!n&&i==="take"&&s))}function zu(e,t){let n=Dt(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function xi(e,t,n){let[o,...s]=Dt(e,t).filter(a=>a.to===n);if(!o)return{selection:Th(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Bo(t,1)};let i=Bh.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}var Ns=(e,t)=>({...mn(e),origin:t});function Bo(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function mn({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function Pu({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,u)=>(o+u)%e.length).filter(c=>e[c].includes(n)),i=r[s?r.indexOf((a=s.seat)!=null?a:-1)+1:0];return i!==void 0||!s&&n in t?{at:n,seat:i}:void 0}function Th(e,t,n){let{origin:o,fixed:s,missed:r,walkers:i}=t;if(n===o)return mn(t);let a=(u="")=>(i==null?void 0:i.includes(u))||e.some(({at:f,kind:d})=>f===u&&d==="move"),c=!a(o)||a(n)||n===r;return!s&&c&&(a(n)||e.some(({at:u})=>u===n))?Ns(t,n):{...t,target:void 0,missed:n}}var[zs,_i]=[13,16];function Uu({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(c=>e[c]),r=s.length>1?0:7,i=r+s.length*(zs+_i)+8,a=4-i/2;return s.length>0&&l`
      <g transform="translate(0 ${o})">
        <g class=${Q({price:!0,toll:t,lacking:n})}>
          <rect x=${-i/2} y="-11" width=${i} height="22" rx="8" />
          ${r>0&&l`<path d="M${a+1} 0h4" />`}
          ${s.map((c,u)=>{let f=a+r+u*(zs+_i);return l`<text x=${f+zs/2} y="7">${e[c]}</text
              ><use href="#${c}-due" x=${f+zs+_i/2} />`})}
        </g>
      </g>
    `}var Fu=Ut(49);function ju({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var z,G,F,V,H,q;let{origin:a,target:c,turned:u,fixed:f}=o,d=i?[]:Dt(n,o),h=i?[]:fn(n,o),p=(z=t.decision)==null?void 0:z.drawn,A=a?[]:n.filter(({kind:M})=>M==="move").map(M=>M.at),$=s!=null?s:c?h[0]:void 0,g=$?[$]:h.filter(({side:M})=>M),y=a&&(r||f||d.some(({kind:M})=>M==="move")),x=(M,j)=>l`<${Zt} ...${{board:e,hex:M}}>${j}<//>`,S=(M,j=t.floes[M].turned)=>l`<${Bt} board=${e} id=${t.floes[M].id} degrees=${j*60} />`;function k({kind:M,at:j=""}){return M==="divert"?l`<use class="ghost" href="#bear" y="-8" />`:M==="drift"&&j in t.floes&&l`<g class="ghost">${S(j)}</g>`}let L=l`<path
    class="peril"
    d=${Ze("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${y&&l`<${Lh} board=${e} lit=${i!=null?i:[a,...d.map(({to:M})=>M),...(G=$==null?void 0:$.exposed)!=null?G:[]]} />`}
    ${[...new Set(A)].map(M=>x(M,Rt("ready")))}
    ${d.map(M=>{let j=Q({aim:!0,picked:M.to===($==null?void 0:$.to),chase:M.kind==="divert"});return x(M.to,[k(M),Rt(j)])})}
    ${($==null?void 0:$.spin)&&x($.at,S((F=$.at)!=null?F:"",$.turned))}
    ${x((V=t.decision)==null?void 0:V.at,Rt("danger"))} ${!f&&x(a,Rt("selected"))}
    ${p&&!a&&x(c,l`<${Bt} board=${e} id=${p.id} degrees=${u*60} /><${Ie} items=${p.items} />${Rt("selected")}`)}
    ${g.map(M=>l`<${we} board=${e} ...${M} look=${M.kind==="divert"?"chase":""} />`)}
    ${$&&l`<${vi} board=${e} way=${$} />`}
    ${Dh(d,$).map(M=>l`<${Fn} ...${{board:e,game:t,way:M}} />`)}
    ${($!=null&&$.airlift?[(H=$.to)!=null?H:$.at]:(q=$==null?void 0:$.exposed)!=null?q:[]).map(M=>x(M,L))}
  `}function Zt({board:e,hex:t,children:n}){return t?l`<g transform=${K(T(e,t))}>${n}</g>`:null}var Rt=e=>l`<polygon class="ring-casing" points=${Fu} /><polygon
      class="ring ${e}"
      points=${Fu}
    />`;function Lh({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=ht(e),i=[...new Set(t)].map((a="")=>`M${Ut(50,T(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function Fn({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var p;let[{rope:i,fish:a,bear:c},u]=[(p=t.items[n])!=null?p:{},t.floes[n]],[f,d]=[t.explorers.some(A=>A.includes(n)),i||a];return l`<${Zt} board=${e} hex=${n}>
    <${Uu} ...${{cost:o,tolls:s,lacking:r,y:c||f?d?1:14:d?-14:0}} />
    ${u&&l`<g transform="rotate(${u.turned*60})"><${Yr} board=${e} id=${u.id} /></g>`}
  <//>`}function vi({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${Zt} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${Ie} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function Dh(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function Wu({board:e,game:t,line:n,look:o="advised"}){let s=(u,f)=>l`<${Zt} ...${{board:e,hex:u}}>${f}<//>`,r=n.filter(({kind:u})=>u!=="end");function i({kind:u,at:f="",to:d,spin:h,turned:p}){let A=t.floes[f];if(!A||!["drift","rotate"].includes(u))return null;let $=l`<${Bt}
      board=${e}
      id=${A.id}
      degrees=${(p!=null?p:A.turned)*60}
    />`;return u==="drift"?s(d,l`<g class="ghost">${$}</g>`):s(f,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${$}</g
        ><path class="spin" d=${Ze(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(u){let{at:f,to:d,path:h,gain:p}=u;return h?l`<${we} board=${e} ...${u} look=${o} />`:s(d!=null?d:f,[!p&&Rt(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${Ie} items=${p} alone
        /></g>`])}function c({at:u,to:f,gain:d},h){let p=r.slice(0,h).filter(g=>!g.gain&&g.at===u).length,[A,$]=d?[-44,8]:[-34+24*p,-24-12*p];return s(u!=null?u:f,l`<g class="order ${o}" transform="translate(${A} ${$})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(u=>u.kind==="drift"&&i(u))} ${r.map(a)}
      ${r.map(u=>u.kind==="rotate"&&i(u))}
      ${r.map(u=>l`<${vi} board=${e} way=${u} />`)}
      ${r.map(u=>{var f;return Object.keys((f=u.cost)!=null?f:{}).length>0&&u.at&&l`<${Fn} ...${{board:e,game:t}} way=${{to:u.at,...u}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function Hu({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let u=`trail colour-${t[s]}`,f=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return f?l`<${we} ...${{board:e,to:i,side:a,look:u}} path=${f} />`:l`<${Zt} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Rt(u)}<//
    >`})}var Gu={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var qu=["visibilitychange","click","keydown"],Rh=6;function Qu(e){let t=qo().awake!=="off"&&e;b(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?Nh():zh(),s=()=>{document.hidden||n().catch(()=>{})};return s(),qu.forEach(r=>document.addEventListener(r,s,!0)),()=>{qu.forEach(r=>document.removeEventListener(r,s,!0)),o()}},[t])}function Nh(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function zh(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(Gu)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>Rh&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}var Jt=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[Ps,Us,Fs,Ku,Ph]=[523,659,784,1047,1175],Yu={turn:Jt([Fs,Ph],.12,{wave:"sine",seconds:.5,volume:.15}),step:Jt([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...Jt([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...Jt([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:Jt([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:Jt([Ps,Us,Fs,Ku],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...Jt([Ps,Ps,Us,Fs,Us],.14,{wave:"triangle",seconds:.25,volume:.2}),...Jt([Ps,Us,Fs,Ku],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>Jt([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:Jt([392,370,330],.22,{wave:"triangle",seconds:.45,volume:.16}),block:Jt([220,165],.1,{wave:"square",seconds:.16,volume:.07})},Uh=.008;function Xu(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,u]=[e.currentTime+r,e.currentTime+r+i],[f,d]=n==="noise"?jh(e,i):Fh(e,n),h=e.createGain();d.frequency.setValueAtTime(o,c),d.frequency.exponentialRampToValueAtTime(s,u),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+Uh),h.gain.exponentialRampToValueAtTime(a/50,u),d.connect(h),h.connect(e.destination),f.start(c),f.stop(u)}}function Fh(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function jh(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var Vu,Wh=(Vu=window.AudioContext)!=null?Vu:Reflect.get(window,"webkitAudioContext"),le;function Hh(){return le!=null||(le=new Wh),le.resume(),le}for(let e of["click","keydown"])addEventListener(e,Hh,{capture:!0});function jn(e){(le==null?void 0:le.state)==="running"&&lt.sound!=="off"&&Xu(le,Yu[e])}var Zu=()=>jn("turn");function Ju({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var Gh=60;function tf({colour:e}){let t=Array.from({length:Gh},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>yt(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var qh=["cheer","heart","gasp","laugh","bear"],Qh=.618;function bi({client:e,table:t}){return qh.map(n=>l`<button
        class="reaction"
        title=${m(`reaction.${n}`)}
        disabled=${!Zo(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${on} name=${n} label=${m(`reaction.${n}`)} />
      </button>`)}function ef({table:{reactions:e}}){var n,o;let t=O((o=(n=e[e.length-1])==null?void 0:n.number)!=null?o:0).current;return l`<div class="floating" aria-hidden="true">
    ${e.filter(({number:s})=>s>t).map(({kind:s,number:r})=>l`<span
            key=${r}
            data-kind=${s}
            style=${{left:`${5+80*(r*Qh%1)}%`}}
            ><${on} name=${s}
          /></span>`)}
  </div>`}var Kh=["missed","block"];function nf(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[Te(e),cn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;js(n.code,o,()=>{let u=o[o.length-1];u&&n.game&&!i&&xu(t,n.game,u).forEach(jn)}),js(n.code,i,()=>i&&jn("win")),js(n.code,s,()=>s&&Kh.includes(s.kind)&&jn(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;js(n.code,a,()=>a&&jn("stakes"))}function js(e,t,n){let o=O("");b(()=>{o.current===e&&n(),o.current=e},[e,t])}function of({client:e,table:t,rewind:n}){var p;let{view:o,role:s}=t;bu(e,t),nf(t);let r=Te(t,n),[i,a]=[s.seats.length>0,(p=o.result)==null?void 0:p.winner],c=r&&o.result&&!n.past,u=s.seats.length===1&&s.seats[0]===a;function f(){var $;if(c)return{...Pn(t),...u&&{text:m("ending.you_won")}};if(n.past)return r&&ln(o,r);let A=($=cn(t))==null?void 0:$.goal;return r||A==="win"||A&&!i?Pn(t):void 0}let d=f(),h=c&&a!==void 0&&(u||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${(d==null?void 0:d.text)&&d.kind!=="hope"&&l`<${So} key=${d.text} ...${{view:o,caption:d}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${d==null?void 0:d.text}</p>
    <div class="over-the-page">
      ${!i&&l`<${ef} table=${t} />`}
      ${c&&Tn(o).length>0&&l`<div class=${Q({ceremony:!0,ours:u})} aria-hidden="true">
          <h2><bdi>${d==null?void 0:d.text}</bdi></h2>
          <${Dn} rows=${Rn(o).map(A=>({...A,player:void 0}))} />
        </div>`}
      ${h&&l`<${tf} colour=${o.colours[a]} />`}
    </div>
  `}var Yh=["opens","prepares"];function sf(e,{view:t,steps:n},o,s){var h,p,A;let[r,i]=w(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),u=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:$},g)=>$===a.steps[g].step),f=r&&r.undos===t.undos&&(c===0||u);async function d(){let $={count:o,undos:t.undos};i($);let g=await e.query({type:"advise",table:t.code,step_count:o});i(y=>y===$?{...$,answer:g}:y)}return b(()=>{r&&!f&&i(null)},[r,f]),b(()=>{s&&d()},[s&&o]),{ask:d,asked:!!f,answer:f?r.answer:void 0,done:c,line:f&&((A=a==null?void 0:a.choices)==null?void 0:A.slice(c))||[]}}function Ws({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);b(()=>{var f;r&&((f=c.current)==null?void 0:f.scrollIntoView({block:"nearest"}))},[r]);function u(){if((r==null?void 0:r.type)==="refused")return mt(r);if((r==null?void 0:r.type)!=="advice")return m("study.thinking");let f=r.steps.slice(i).map(d=>{var h,p;return Zc(e,d,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${m("study.advice",{steps:f.join(m("list.clause"))})}${" "}<strong
        >${Xh(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${u()}</p>`:l`<button onClick=${o}>${a}</button>`}function Xh({seats:e},t=[]){let n=t.filter(({kind:o})=>N("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>m(`merit.${o}${Yh.includes(o)&&!i?".free":""}`,{to:s,name:E(e[r]),items:jt(i!=null?i:{})}));return n.length?m("coach.why",{merits:n.join(m("coach.and"))}):m("coach.no_merit")}var Hs=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),Wn=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,Gs=(e,{percents:t=[]})=>ut(t.map((n,o)=>`${E(e.seats[o])} ${n}%`));var[ki,dn,rf,Mi,Si]=[300,84,30,9,14],Vh=7;function af({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var A;let r=t.length-1,i=$=>$/(r||1)*ki,a=$=>(1-$)*dn,c=Hs(t,o),u=i(1),f=(A=[1,2,5,10,20,50,100].find($=>r/$<=Vh))!=null?A:100,d=t.flatMap(({seat:$},g)=>$!==void 0&&Wn(t,g)%f===0?g:[]);function h($){var k;let g=t.map(L=>L.step_count),[y,x]=[g.filter(L=>L<o).pop(),g.find(L=>L>o)],S={ArrowLeft:y,ArrowDown:y,ArrowRight:x,ArrowUp:x,Home:g[0],End:g[r]};$.key in S&&($.preventDefault(),s((k=S[$.key])!=null?k:o))}let p=$=>l`
    <g class="colour-${e.colours[$]}">
      <polyline
        points=${t.map(({chances:g},y)=>`${i(y)},${a(g[$])}`).join(" ")}
      />
      <use
        href="#${ie(e,$)}"
        transform="translate(${i(c)} ${a(t[c].chances[$])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-rf} ${-Mi} ${ki+rf+Mi} ${dn+Mi+Si}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${m("study.after",{turn:Wn(t,c)})}: ${Gs(e,t[c])}"
      onKeyDown=${h}
      aria-label=${m("study.chart")}
    >
      ${t.map(({step_count:$,seat:g},y)=>g!==void 0&&n.includes($)&&l`<rect class="turning" x=${i(y-1)} width=${u} height=${dn} />`)}
      ${[0,.5,1].map($=>l`<path class="level" d="M0 ${a($)}H${ki}" /><text x="-6" y=${a($)+3}>${$*100}%</text>`)}
      <text x="-6" y=${dn+Si-2}>${m("study.turn")}</text>
      ${d.map($=>l`<text class="tick" x=${i($)} y=${dn+Si-2}>${Wn(t,$)}</text>`)}
      <path class="now" d="M${i(c)} 0V${dn}" />
      ${e.seats.map(($,g)=>p(g))}
      ${t.map(({step_count:$},g)=>l`<rect class="target" x=${i(g)-u/2} width=${u} height=${dn} onClick=${()=>s($)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map(($,g)=>{var y;return l`<li><${at} of=${e} seat=${g} /><bdi>${E($)}</bdi>${(y=t[c].percents)==null?void 0:y[g]}%</li>`})}
    </ul>
  `}function cf(e,{view:t}){var i,a;let[n,o]=w(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return b(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(u=>u.type==="analysis"&&o(u))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function lf({view:e,analysis:{standings:t},count:n}){var r;let o=t[Hs(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${m("study.chances")}: ${Gs(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${m("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${at} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function Ei({standings:e,turning_points:t}){return t.map(n=>{var f;let o=e.findIndex(d=>d.step_count===n&&d.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,u]=[(f=s.percents)==null?void 0:f[a],r[a]];return{start:s.step_count,turn:Wn(e,o),seat:i,swung:a,from:c,to:u}})}function uf({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=Ei(t).map(({start:i,turn:a,seat:c,swung:u,from:f,to:d})=>{let[h,p]=[E(e.seats[c]),E(e.seats[u])],A={turn:a,player:h,name:p,before:`${f}%`,after:`${d}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${at}
            of=${e}
            seat=${c}
          />${m(c===u?"study.swing":"study.swing.other",A)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${m("study.title")}>
      <${af} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${m("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var Zh=600;function ff({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=zt(()=>{let i=Math.max(e.length-Zh,en(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>ce(a)).reverse().map(({played:a,count:c})=>{var f;let u=(f=a.seat)!=null?f:0;return l`
          <li
            key=${c}
            class=${Q({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${at} of=${t} seat=${u} />
            <span><bdi>${nn(t,a,c)}</bdi> ${Bn(a)}</span>
          </li>
        `})},[e,n,o,t.seats,lt.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${m("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${m("step.quick_start")}</li>`}
  </ol>`}var Jh=900,[tA,eA]=[1600,2600];function mf(e,{view:t,steps:n}){let[o,s]=w(1/0),[r,i]=w(null),[a,c]=w(!1),[u,f]=w(null),d=o>=t.step_count,h=Math.min(o,t.step_count),p=y=>s(y<t.step_count?y:1/0);function A(y,x){let S=y;for(;S>0&&n[S-1]&&!ce(n[S-1]);)S+=x;return Math.max(S,0)}let $=()=>Math.max(A(h+1,1),en(t,n)),g=()=>A(A(h,-1)-1,-1);return b(()=>{if(d&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),d)return;let y=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(x=>y&&x.type==="past"&&i(x)),()=>{y=!1}},[d||h,t.undos]),b(()=>{if(!a||d||(r==null?void 0:r.step_count)!==h)return;let y=u&&$()>u.to,x=y?eA:h===(u==null?void 0:u.from)?tA:Jh,S=setTimeout(()=>p(y?1/0:$()),x);return()=>clearTimeout(S)},[a,o,r]),{past:d?null:r,live:d,count:h,playing:a,later:$,earlier:g,go:(y,x=!1)=>(p(y),c(x),f(null)),replay:(y,x)=>(p(y),c(!0),f({from:y,to:x}))}}function df({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${At} glyph="back" label=${m("rewind.back")} onClick=${()=>r(s())} />
      <${At}
        glyph=${n?"pause":"play"}
        label=${m(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${m("rewind.slider")}
        onInput=${It(c=>r(Number(c)))}
      />
      <${At}
        glyph="next"
        label=${m("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function qs({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}function Qs(e,t,n,o){let s=Ci(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return Bi(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function pf(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return Bi(e,{...t,x:o,y:s})}function Ii(e,t,{x:n,y:o}){return Bi(e,{...t,x:n-t.width/2,y:o-t.height/2})}function Bi(e,t){return{...t,x:Ci(t.x,e.x,e.x+e.width-t.width),y:Ci(t.y,e.y,e.y+e.height-t.height)}}var Ci=(e,t,n)=>Math.min(Math.max(e,t),n);var Li=8,nA={x:.5,y:.5};function Af(e){let[t,n]=w(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[u,f]=[o.points.get(c.pointerId),Oi(c)],d=(p=[...o.points].find(([A])=>A!==c.pointerId))==null?void 0:p[1];if(!u||!(d||s)||!o.dragged&&!d&&Ti(u,f)<Li)return;o.dragged=!0,o.points.set(c.pointerId,f);let h=c.currentTarget.getBoundingClientRect();if(d){let A=Ti(f,d)/Math.max(Ti(u,d),1);n($=>Qs(e,$,A,hf(h,d)))}else{let A={x:(f.x-u.x)/h.width,y:(f.y-u.y)/h.height};n($=>pf(e,$,A))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,Oi(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let u=hf(c.currentTarget.getBoundingClientRect(),Oi(c));n(f=>Qs(e,f,Math.exp(-c.deltaY/300),u))}},look:c=>n(u=>Ii(e,u,c)),showAll:()=>n(e),toggle:c=>n(s?e:Ii(e,Qs(e,e,2,nA),c))}}var Oi=e=>({x:e.clientX,y:e.clientY}),Ti=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),hf=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});function $f(e,t,{canLift:n,onLift:o,onPoint:s,onDrop:r}){let[i,a]=w(void 0),c=O(null),u=O(void 0),f=O(!1);function d({clientX:A,clientY:$,currentTarget:g}){let y=g.getBoundingClientRect(),x=t.width/y.width;return{x:t.x+(A-y.x)*x,y:t.y+($-y.y)*x}}function h(){var A;(A=u.current)!=null&&A.over&&s(),u.current=void 0,a(void 0)}return{carried:i,piece:c,handlers:{onPointerDown(A){h(),f.current=!1;let $=wr(e,d(A));A.isPrimary&&!A.button&&n($)&&(u.current={down:A,from:$})},onPointerMove(A){var L;if(!u.current)return;if(!A.buttons)return h();A.stopPropagation();let{down:$,from:g,over:y}=u.current,x=Math.hypot(A.clientX-$.clientX,A.clientY-$.clientY);if(!y&&x<Li)return;let S=d(A),k=u.current.over=wr(e,S);(L=c.current)==null||L.setAttribute("transform",K(S)),y?k!==y&&s(k):(A.currentTarget.setPointerCapture(A.pointerId),a(g),o(g))},onPointerUp(A){let[{from:$="",over:g=""}={},{x:y,y:x}]=[u.current,d(A)],S=y>t.x&&y<t.x+t.width&&x>t.y&&x<t.y+t.height;h(),f.current=!!g,g&&g!==$&&S&&r($,g)},onPointerCancel:h,onClickCapture(A){f.current&&A.detail&&A.stopPropagation()}}}}function gf({board:e,game:t,choices:n,opens:o,preview:s}){var a;let r=(c,u)=>l`<${Zt} ...${{board:e,hex:c}}>${u}<//>`;if(s){let c=(a=o[s.step])!=null?a:[];return[c.map(({to:u})=>r(u,Rt("opened"))),c.map(u=>l`<${we} board=${e} ...${u} look="opened" />`),c.map(u=>l`<${Fn} ...${{board:e,game:t,way:u}} />`)]}return[...new Set(Object.values(o).flatMap(c=>c.map(({to:u})=>u)))].map(c=>{let u=n.filter(({step:d})=>{var h;return(h=o[d])==null?void 0:h.some(({to:p})=>p===c)}),f=u.map(({spin:d,side:h="N"},p)=>l`<g class="sign" transform="translate(${(p-(u.length-1)/2)*30} 36)"
          ><circle r="16" /><path
            d=${Ze(d==="cw"||d==="ccw"?d:"arrow")}
            transform="rotate(${_t(h)})"
        /></g>`);return r(c,[Rt("opened"),f])})}function yf({board:e,game:t,hex:n,why:o}){var d;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:oA,[c,u]=((d=r==null?void 0:r.split(" "))!=null?d:[n,n]).map(h=>T(e,h)),f=Ze("close");return l`
    ${s&&l`<${we} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${Fn} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${K({x:(c.x+u.x)/2,y:(c.y+u.y)/2})}>
      <circle r="14" /><path d=${f} transform="scale(0.8)" />
    </g>
  `}var oA={};var wf={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},sA={n:1,p:-1};function xf(e,t,n,o){var a;if(o in wf){let[c,u]=wf[o],f=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+u);return e.includes(f)?f:n}let s=sA[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var rA=Ut(50);function _f({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,children:a}){let{selection:c,preview:u,opens:f,look:d,why:h}=r,p=Object.keys(e.hexes),[A,$]=w(p[Math.floor(p.length/2)]),g=O(null),y=d?{choices:r.ways,selection:{origin:d.at,target:d.target,turned:0}}:{choices:s,selection:c},x=zu(y.choices,y.selection),S=Dt(y.choices,y.selection),{carried:k,piece:L,handlers:z}=$f(e,i.sight,r),[G,F]=iA(),V=i.sight.width/i.sight.height,H=Math.floor(Math.min(F.width,F.height*V));function q(P){var $t;if(P.ctrlKey||P.metaKey||P.altKey)return;let it=xf(p,x,A,qs(P));if(it)(($t=g.current)==null?void 0:$t.querySelector(`[data-hex="${it}"]`)).focus(),i.look(T(e,it)),r.onPoint(it);else if(P.key==="Enter"||P.key===" ")r.onTap(A);else return;P.preventDefault()}let M=({pointerType:P,target:it})=>P==="mouse"&&!k&&r.onPoint(it.dataset.hex);function j(){var $t,I;let P=k&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[k];if(P)return l`<${Bt} board=${e} id=${P.id} degrees=${P.turned*60} />`;let it=`#${ie(t,(I=($t=n.decision)==null?void 0:$t.seat)!=null?I:0)}`;return k&&l`<use href=${it} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${G} class="board-area" style=${{"--shape":V}}>
      <div
        class=${Q({board:!0,looking:d})}
        style=${{width:`${H}px`,height:`${Math.round(H/V)}px`,"--legible":Ll(i.sight,H)}}
        ...${i.handlers}
      >
        <${Nn}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${ju}
            ...${{board:e,game:n,preview:u,...y}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${!r.barred&&l`<${gf} ...${{board:e,game:n,choices:s,opens:f,preview:u}} />`}
          ${c.missed&&l`<${yf} ...${{board:e,game:n,why:h}} hex=${c.missed} />`}
          ${a}
        <//>
        <svg
          ref=${g}
          viewBox=${bo(i.sight)}
          role="group"
          aria-label=${m("board.label")}
          ...${{onKeyDown:q,onPointerOver:M,...z}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(P=>l`
              <polygon
                key=${P}
                class=${Q({hex:!0,marked:x.has(P)})}
                data-hex=${P}
                points=${rA}
                transform=${K(T(e,P))}
                role="button"
                tabindex=${P===A?0:-1}
                aria-label=${Kc(e,n,t.seats,P,S.filter(({to:it})=>it===P),!!d)}
                onFocus=${()=>$(P)}
                onClick=${it=>r.onTap(P,it)}
              />
            `)}
          <g ref=${L} class="carried">${j()}</g>
        </svg>
      </div>
    </div>
  `}function iA(){let e=O(null),[t,n]=w({width:0,height:0});return pt(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function vf({board:e,view:{revision:t},role:n},o,s,r){var j,P,it,$t;let i=s.length>0,a=(P=i?(j=o.decision)==null?void 0:j.seat:n.seats[0])!=null?P:0,c=i&&((it=o.decision)==null?void 0:it.kind)==="turn",u=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(I=>e.hexes[I].kind!=="camp"):[],f={revision:t,selection:Nu(o,u)},[d,h]=w({...f,revision:-1}),p=d.revision===t&&i?d:f,{selection:A}=p,{origin:$}=A,[g,y]=w(void 0),x=g&&aA(o,g)?g:void 0;pt(()=>y(void 0),[i]),pt(()=>{x||y(void 0)},[x]);let S=s.some(({at:I,kind:et})=>I===$&&et==="rotate"),k=cA(r,o,x!=null?x:S&&$?{at:$}:void 0),L=x&&(k==null?void 0:k.sight.ways)||[],z=I=>(y(void 0),h({...f,selection:I})),G=I=>I!==p.preview&&h({...p,preview:I});function F(I){r.pending||(h({...p,preview:void 0,sent:I}),r.play(I.step))}async function V(I,et){let dt=await r.explain(I.origin,et);h(ct=>ct.selection===I?{...ct,why:dt}:ct)}let H=(I,et)=>r.look&&Pu(o,I,a,et),q=O(!1);function M(I,et){if(q.current&&et&&Ha(et))return;if(q.current=!1,I===(x==null?void 0:x.at))return z(A),y(H(I,x));let dt=I!==(x==null?void 0:x.target)&&L.some(({to:ue})=>ue===I);if(x&&dt&&!u.includes(I))return y({...x,target:I});if(!i)return y(H(I));if(x&&!H(I))return z(A);let{play:ct,selection:Nt}=xi(s,A,I);if(x&&(ct||Nt.target!==A.target))return y(void 0);if(q.current=!!ct,ct)return F(ct);let Yt=c&&!$,te=Nt.missed&&(Yt||I===A.missed)&&H(I)||I===$&&!Nt.origin&&H(I,{seat:a}),De=te?mn(Nt):Nt;z(De),te&&y(te),Nt.missed&&(!te||Yt&&te.seat===void 0)&&V(De,I)}return{selection:A,look:x,ways:L,peering:!!(x&&!k),why:p.why,barred:typeof p.why=="object"?($t=p.why.args.way)==null?void 0:$t.split(" "):void 0,preview:r.pending&&p.sent||p.preview,opens:lA(e,!x&&(k==null?void 0:k.game)===o?k.sight.opens:{}),walking:x?x.seat!==void 0:u.includes($!=null?$:"")||Dt(s,A).some(({kind:I})=>I!=="drift"),onSelect:z,onPreview:G,onPlay:F,onTap:M,onCancel:()=>z(mn(A)),onPoint(I){let et=x||A.target?[]:Dt(s,A);G(et.find(({to:dt,path:ct})=>ct&&dt===I))},canLift:I=>u.includes(I)||s.some(({at:et,to:dt})=>dt&&et===I),onLift:I=>z(Ns(A,I)),onDrop(I,et){let dt=Ns(A,I),{play:ct,selection:Nt}=xi(s,dt,et);if(ct)return F(ct);let Yt=Nt.target?Nt:{...dt,missed:et};z(Yt),Yt.missed&&V(Yt,et)}}}var aA=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function cA(e,t,n){let[o,s]=w(void 0),r=n&&`${n.at} ${n.seat}`;return b(()=>{var a;if(!n||!r)return s(void 0);let i=!0;return(a=e.look)==null||a.call(e,n.at,n.seat).then(c=>i&&c.type==="sight"&&s({key:r,game:t,sight:c})),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o:void 0}function lA(e,t){return Object.fromEntries(Object.entries(t).map(([n,o])=>[n,o.filter(({to:s=""})=>e.hexes[s].kind!=="station")]))}function bf({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:u}=T(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${K({x:c+a*kt*.72,y:u})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${Zt} ...${{board:e,hex:i}}>${Rt("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}var kf={x:-33,y:-45,width:66,height:90,rx:8},Mf=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,Sf=()=>l`<g class="playing-card back">
    <rect ...${kf} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,Ef=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${kf} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${Ie} items=${e} alone=${!e.bear} />
  </g>`;function Cf({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=m("action.in_hand",{floe:xo(e,{id:t,turned:o}),items:jt(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${Bt} board=${e} id=${t} degrees=${o*60} /></g>
      <${Mf} />
      <g transform="translate(93 0) rotate(5)">
        <${Sf} />
        <${Ef} card=${e.cards[n]} />
      </g>
    </svg>
  `}var uA=["move","take","fish"],fA=2;function If({table:{board:e,view:t},game:n,choices:o,picker:s,onUndo:r,children:i}){var L;let{selection:a,look:c,opens:u}=s,f=(L=n.decision)==null?void 0:L.drawn,d=c||!f&&(a.target||a.origin&&!a.fixed),h=!n.explorer_done&&o.some(({kind:z})=>uA.includes(z)),p=fn(o,a).sort((z,G)=>+(G.spin==="ccw")-+(z.spin==="ccw")),A=p.length>fA;function $(z){var ct;let{step:G,kind:F,airlift:V,path:H,spin:q}=z,[M,j]=[`${t.revision} ${G}`,()=>s.onPlay(z)],P=l`<${dA} ...${{board:e,game:n,choice:z,brief:A}} />`;if(F==="end"&&h)return l`<${$e}
        key=${M}
        step=${G}
        label=${P}
        question=${m("action.end.early")}
        onConfirm=${j}
      />`;let it=!V&&(a.target||F==="take"&&n.explorer_done||o.length===1),$t=H||q,I=()=>$t&&s.onPreview(z),et=()=>$t&&s.onPreview(),dt=(ct=u[G])==null?void 0:ct.length;return l`
      <button
        key=${M}
        class=${Q({primary:it,grave:V})}
        data-step=${G}
        data-opens=${dt||void 0}
        aria-label=${mA(z)}
        title=${dt?m("opens.count",{count:dt}):void 0}
        onClick=${j}
        onPointerEnter=${I}
        onPointerLeave=${et}
        onFocus=${I}
        onBlur=${et}
      >
        ${P}
      </button>
    `}let g=(z,G)=>l`<${At}
      class="square"
      glyph=${z}
      label=${m(`action.turn.${z}`)}
      onClick=${()=>s.onSelect(Bo(a,G))}
    />`,[y,x,S]=d?["close","action.cancel",s.onCancel]:["undo","action.undo",r],k=f&&l`<${Cf} ...${{board:e,drawn:f}} turned=${a.turned} />`;return o.length===0&&i?l`<div class="controls idle">${i}</div>`:!f&&!S&&o.length===0?null:l`
    <div class="controls">
      ${k}${f&&o.length>0&&[g("ccw",-1),g("cw",1)]}
      ${p.map($)}
      ${S?l`<button key=${x} class="plain way-back" onClick=${S}>
              <${W} name=${y} /><span class="word">${m(x)}</span>
            </button>`:!f&&l`<span class="way-back" />`}
    </div>
  `}function Bf({kind:e,to:t,side:n,spin:o}){let s=o!=null?o:n&&!t?"off":void 0;return s?`${e}.${s}`:e}function mA(e){let{at:t,to:n,side:o,cost:s={},gain:r={}}=e,[i,a]=[jt(s),jt(r)];return[m(`action.${Bf(e)}`,{at:t,to:n}),o&&!n&&m(`side.${o}`),i&&m("action.pays",{items:i}),a&&m("action.gets",{items:a})].filter(Boolean).join(m("list.separator"))}function dA({board:e,game:t,choice:n,brief:o}){let{kind:s,at:r="",to:i,side:a,spin:c,turned:u=0,cost:f={},gain:d={},airlift:h}=n,[p,A]=[f,d].map(x=>Object.keys(x).length>0),$=o&&!["end","fish"].includes(s)?"brief":"action",g=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${Bt} board=${e} id=${t.floes[r].id} degrees=${u*60} />
    </svg>`,y=h?"warning":c!=null?c:a?"arrow":!p&&!A&&"done";return l`
    <span class="face" aria-hidden="true">
      ${s==="draw"?l`<${wt} name="floe" />`:y&&l`<${W} name=${y} turned=${a&&!h?_t(a):0} />`}
      ${c&&g()}
      ${p&&!(A&&o)&&l`<span class="due">−<${li} counts=${f} /></span>`}
      ${A&&l`<span>+<${li} counts=${d} /></span>`}
    </span>
    <span class="word">${m(`${$}.${Bf(n)}`,{at:r,to:i})}</span>
  `}var Hn=e=>document.querySelector(e),Of=()=>{var e;return(e=Hn('.hex[tabindex="0"]'))==null?void 0:e.focus()};function Tf({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);pt(()=>{var u;let i=document.activeElement===document.body&&!((u=r.current)!=null&&u.isConnected);s.current&&i&&Of();function a(f){var p;if(s.current=!0,f.target instanceof Element&&f.target.closest("input")||Hn("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let h={Escape:n,r:()=>Hn(".in-hand")&&t(Bo(e,f.shiftKey?-1:1)),u:o,e:()=>{var A;return(A=Hn('[data-step="end"]'))==null?void 0:A.click()},a:()=>{var A,$;return($=(A=Hn(".controls .primary, .extras .primary"))!=null?A:Hn(".controls button, .offer button, .extras button, .extras a"))==null?void 0:$.focus()},b:Of};(p=h[qs(f)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([f,d])=>addEventListener(f,d,!0)),()=>c.forEach(([f,d])=>removeEventListener(f,d,!0))})}var pA=700;function Lf({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,...i}){var F,V,H,q;let{table:a,game:c,choices:u,picker:f}=i,{selection:d,preview:h,why:p,look:A}=f,{view:$}=a,g=(H=(F=c.decision)==null?void 0:F.seat)!=null?H:(V=$.result)==null?void 0:V.winner,[y,x]=t!=null?t:$A(i),S=t||(q=c.decision)!=null&&q.at?y:n!=null?n:y,k=(typeof p=="object"?mt(p):p)||Yc(h!=null?h:d.target?fn(u,d)[0]:void 0),L=hA(e);function z(){if(L)return l`<span class="caution pending">${m("prompt.pending")}</span>`;if(k)return[t&&!A&&`${x} `,l`<span class="caution">${k}</span>`];if(s)return l`<span class="tip">${m(`tip.${s}`)}</span>`;if(A)return AA(i,A);if(r===void 0)return o||x;let M=m(`colour.${$.colours[r]}`);return m(g===r?"prompt.goal":"prompt.goal.waiting",{colour:M})}let G=L||s&&!k?l`<${W} name=${L?"clock":"bulb"} />`:g===void 0?l`<${wt} name="floe" />`:l`<${at} of=${$} seat=${g} />`;return l`
    <div class="prompt">
      ${G}
      <div role="status"><strong>${S}</strong> ${z()}</div>
    </div>
  `}function hA(e){let[t,n]=w(!1);return b(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),pA);return()=>clearTimeout(o)},[e]),e&&t}function AA({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),u=c.filter(({to:p})=>p===a).map(({cost:p={}})=>jt(p));if(u.length>0){let p=u.join(m("look.or"));return m(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0||a){let p=o.filter(({side:A})=>A).map(({to:A})=>A!=null?A:m("look.off"));return p.length?m("look.floe",{at:r,to:p.join(m("look.or"))}):m("look.stuck",{at:r})}let d=n.seats.length===1&&n.seats[0]===i?m("look.yours"):m("look.theirs",{name:E(t.seats[i])});if(e.hexes[r].kind==="camp")return m("look.home",{who:d});let h=new Set(c.map(({to:p})=>p)).size;return h?m("look.reach",{who:d,count:h}):m("look.stranded",{who:d})}function $A({table:{view:e,role:t},game:n,choices:o,picker:s}){let{decision:r}=n;if(!r)return On(e);let i=E(e.seats[r.seat]);if(!t.seats.includes(r.seat)||e.seats[r.seat].out){let f=(n.turn+1)%e.seats.length,d=!n.setup&&t.seats.includes(f)&&!e.seats[f].out,h=m(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[d?`${h} ${m("prompt.next")}`:h,m("prompt.think")]}let a=Object.values(s.opens).flatMap(f=>f.map(({to:d=""})=>d)),c=ut([...new Set(a)].sort()),u=r.at?"prompt.bear":"prompt.ours";return[m(t.seats.length>1?`${u}.named`:u,{name:i,at:r.at}),o.length?m(gA(n,r,o,s),{at:s.selection.origin,places:c}):""]}function gA(e,t,n,{selection:o,walking:s,opens:r}){if(o.target){if(t.kind==="place")return"advice.turn_floe";let f=fn(n,o);return f.length===1?"advice.confirm":f.some(({kind:d})=>d==="divert")?"advice.bear.either":"advice.prices"}let i=f=>n.some(({kind:d})=>d===f);if(t.kind==="bear"&&i("divert")!==i("flee"))return i("flee")?"advice.bear.flee":"advice.bear.divert";if(t.kind!=="turn")return`advice.${t.kind}`;if(o.origin)return Dt(n,o).some(({kind:f})=>f==="move")?"prompt.reach":Object.values(r).some(f=>f.length>0)?"prompt.opens":s?"prompt.stranded":Object.keys(r).length>0?"prompt.opens.none":"advice.selected";if(n.length===1&&i("end"))return"advice.end";if(i("end"))return i("move")?"advice.explorer_left":"advice.last";let[a,c]=[!e.explorer_done&&i("move"),e.explorer_done&&i("take")],u=a?"advice.both":c?"advice.take_first":"advice.floe_left";return i("draw")||i("recycle")?u:`${u}.no_draw`}function Df(e,t){var p,A,$,g;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,u=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,(A=s.look)==null?void 0:A.target].join(),f=O({});if(!t||i||a||s.why)return;if(f.current.moment!==u&&(f.current={}),f.current.tip)return f.current.tip;let d=(g=($=C("tips"))==null?void 0:$.split(" "))!=null?g:[],h=yA(e).find(y=>!d.includes(y));return h&&U("tips",[...d,h].join(" ")),f.current={moment:u,tip:h},h}function yA({table:{board:e,view:t},game:n,choices:o,picker:s}){var u,f,d,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(f=(u=s.look)==null?void 0:u.at)!=null?f:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:Dt(o,s.selection);return((h=e.floes[(d=n.floes[a])==null?void 0:d.id])==null?void 0:h.length)>0||p.some(({cost:$})=>$==null?void 0:$.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([A,$])=>{var g;return $>((g=i.items[A])!=null?g:0)}).map(([A])=>`no_${A}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var wA=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function Rf({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:u,advised:f,words:d,headline:h,remark:p,offers:A,row:$,extras:g,marks:y,children:x}){var Yt,Le,te,De;let{board:S,view:k}=e,L=vf(e,t,o,s),{selection:z,look:G}=L;b(()=>{var ue;(f==null?void 0:f.kind)==="place"&&L.onSelect({...mn(z),target:f.to,turned:(ue=f.turned)!=null?ue:0})},[f]);let F=Af(zt(()=>ht(S),[S])),{kind:V,at:H}=(Yt=t.decision)!=null?Yt:{};b(()=>{V==="bear"&&H?F.look(T(S,H)):V!=="turn"&&o.length>0&&F.showAll()},[V,H,o.length>0]);let q=(Le=t.explorers[e.role.seats[0]])!=null?Le:[],M=(te=G==null?void 0:G.at)!=null?te:z.origin,j=M!=null?M:q.find(ue=>S.hexes[ue].kind!=="camp"),P=l`<${At}
    glyph=${F.close?"shrink":"magnify"}
    label=${m(F.close?"board.shrink":"board.magnify")}
    onClick=${()=>F.toggle(j?T(S,j):wA(F.sight))}
  />`,it=o.length===1&&o[0].kind==="end"&&!s.undo,$t=O(-1);b(()=>{!it||s.pending||$t.current===k.revision||($t.current=k.revision,L.onPlay(o[0]))},[it,s.pending,k.revision]),Tf(L,s.undo);let I=((De=t.decision)==null?void 0:De.seat)===u&&(V!=="turn"||t.floe_done||t.explorer_done),et=M||I||t.setup||f?void 0:u,dt=et!==void 0&&l`<${bf} board=${S} team=${t.explorers[et]} colour=${k.colours[et]} />`,ct={table:e,game:t,choices:o,picker:L},Nt=Df(ct,!!s.look&&!dt&&!f);return l`
    <main class="match" data-revision=${k.revision} aria-busy=${s.pending}>
      <div class=${Q({"one-screen":!0,"under-way":c})}>
        ${i(P)}
        <${ru} ...${{table:e,game:t,now:r}} />
        <${_f} ...${{board:S,view:k,game:t,latest:n,choices:o,picker:L,camera:F}}>
          ${dt}${y({...z,origin:M})}
        <//>
        <section class=${Q({decision:!0,ours:a})}>
          <${Lf}
            ...${{...ct,words:d,headline:h,remark:p,tip:Nt}}
            newcomer=${et}
            pending=${s.pending}
          />
          ${A}
          <${If} ...${ct} onUndo=${s.undo}>${$}<//>
        </section>
      </div>
      <div class="extras">${g}</div>
      <${Os} board=${S} game=${t} />
      ${x}
    </main>
  `}function Nf({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,u=Ou(e,t),f=e.may("branch")&&l`<${xA} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${f}
      ${a.game.decision&&e.may("advise")&&l`<${Ws} label=${m("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${f}</div>`,l`<${Ru} ...${{client:e,table:t,watching:o,review:u,rewind:s}} />`]}function xA({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[w(!1),Pt()];if(!s)return rt("study.branch",()=>r(!0));let c=u=>{let d=n.seats.includes(u)&&!e.identity.me&&t.seats[u].name||$s(Ct());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:d,seat:u}))};return l`
    <span class="asking" role="group" aria-label=${m("study.branch.as")}>
      <span>${m("study.branch.as")}</span>
      ${t.seats.map((u,f)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(f)}>
            <${at} of=${t} seat=${f} /><bdi>${E(u)}</bdi>
          </button>`)}
      ${rt("action.cancel",()=>r(!1))}
    </span>
  `}function zf({client:e,table:t,game:n,watching:o,top:s}){var Fi,ji,Wi,Hi;let{board:r,view:i,role:a,steps:c}=t,u=mf(e,t),{past:f}=u,d=cf(e,t),h=!!(d&&Ei(d).some(({start:ft})=>ft===(f==null?void 0:f.step_count))),p=sf(e,t,(Fi=f==null?void 0:f.step_count)!=null?Fi:i.step_count,h&&!!e.may("advise")),[[A,$],[g,y]]=[w(""),ws(t)],[x,S]=w(!1),k=a.seats.find(ft=>{var ee;return ft===((ee=n.decision)==null?void 0:ee.seat)}),L=Gr(c,k!=null?k:a.seats[0]);b(()=>{k!==void 0&&_A()},[k]),Qu(!i.result);let z={pending:e.state.pending,play:ft=>e.decide(i,ft),undo:!f&&a.seats.includes((ji=i.may_undo)!=null?ji:-1)?()=>e.decide(i):void 0,async explain(ft,ee){let To=await e.query({type:"explain",table:i.code,at:ft,to:ee});return To.type==="refused"?To:""},look:(ft,ee)=>e.query({type:"look",table:i.code,at:ft,seat:ee,step_count:f==null?void 0:f.step_count}),scout:()=>e.query({type:"scout",table:i.code})},G=(Wi=f==null?void 0:f.step_count)!=null?Wi:c.length,F=f?c.slice(Math.max(G-1,0),G):t.latest,V=F.filter(ce).slice(-3).map(ft=>`${nn(i,ft,G)} ${Bn(ft)}`);function H({origin:ft,target:ee}){var Gi;if(p.line.length>0)return l`<${Wu} board=${r} game=${(Gi=f==null?void 0:f.game)!=null?Gi:n} line=${p.line} />`;let To=i.result?[]:c.slice(Math.max(L,en(i,c))),pm=ft||ee?[]:f?F:To;return l`<${Hu} board=${r} colours=${i.colours} steps=${pm} />`}let q=i.result||L===c.length?0:L,M=a.seats.length>0&&!i.result,j=d&&!M&&l`<${lf} ...${{view:i,analysis:d}} count=${u.count} />`,P=[(!M||!u.live)&&l`<${df} ...${{rewind:u,from:q}} total=${i.step_count} />`,f&&j,l`<${Nf}
      ...${{client:e,table:t,watching:o,rewind:u,advice:p}}
      game=${(Hi=f==null?void 0:f.game)!=null?Hi:n}
    />`,!f&&j],it=f&&m("rewind.showing",{count:f.step_count,total:i.step_count}),$t=gn(t).length>0,I=!f&&$t&&e.may("advise"),et=I&&gn(t).length>1&&l`<${At} glyph="bulb" label=${m("study.hint")} onClick=${p.ask} />`;function dt(){return f||i.result?null:M?k===void 0?Xc(i,c,Math.max(L,Gr(c))):I&&p.asked&&l`<${Ws} ...${{table:t,game:n,advice:p}} />`:l`<${di} table=${t} bare /><span class="otherwise"
          >${m("prompt.watching")} ${m("prompt.think")}</span
        >`}function ct(){return f?l`<button class="primary" onClick=${()=>u.go(1/0)}>
        ${m(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Du} ...${{client:e,table:t,watching:o}} />`:!M&&l`<${bi} ...${{client:e,table:t}} />`}let Nt=!i.result&&l`<${Bs} ...${{client:e,table:t,watching:o}} />`,Yt=f?{game:f.game,choices:[],table:{...t,view:bA(i,f.step_count)},words:$t?[m("rewind.ours"),it]:[it,V.join(" ")]}:{game:n,choices:gn(t),advised:p.line[0],newcomer:M?vA(t,k):void 0},Le=(ft,ee)=>(u.go(ft,ee),scrollTo(0,0)),te=l`<${ff}
    ...${{table:t,seen:L}}
    shown=${u.count}
    onPick=${Le}
  />`,De=l`<button class="plain" onClick=${()=>Le(q,!0)}>
    <${W} name="play" />${m("rewind.play")}
  </button>`,ue=l`<${xs} ...${{client:e,table:t,onSeen:y}} />`,mm={moves:{title:m("table.moves"),content:[M&&De,te]},chat:{title:m("chat.title"),content:!x&&ue,unread:g},...d&&{study:{title:m("study.title"),content:l`<${uf}
          ...${{view:i,analysis:d}}
          count=${u.count}
          onStep=${u.go}
          onPick=${Le}
        />`}}},dm=l`<${el} unread=${g} onClick=${()=>S(!0)} />`;return l`
    <${Rf}
      ...${{table:t,latest:F,player:z,extras:P,waiting:$t,offers:Nt,...Yt}}
      marks=${ft=>[H(ft),l`<${Ai} ...${{table:t,rewind:u}} />`]}
      remark=${dt()}
      row=${ct()}
      underWay=${M&&!f}
      top=${ft=>s([dm,et,ft])}
      now=${()=>e.now()}
    >
      <${Ju} panels=${mm} picked=${A} onPick=${$} />
    <//>
    <${of} ...${{client:e,table:t,rewind:u}} />
    ${x&&l`<${nt} title=${m("chat.title")} onClose=${()=>S(!1)}><div class="panel">${ue}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${f?"":V.join(" ")}</p>
  `}function _A(){var e,t;Zu(),(e=navigator.userActivation)!=null&&e.hasBeenActive&&((t=navigator.vibrate)==null||t.call(navigator,[120,80,120]))}function vA({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function bA(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function Pf(e,{name:t,has_pin:n}){let[o,s]=w(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${kA} ...${{client:e,name:t,waiting:o,close:r}} />`]}function kA({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=w(null);async function a(c){i(null);let u=await e.query({...n,current_pin:c});if(u.type==="refused")return i(u);s(),o()}return l`<${nt} title=${m("account.confirm.title",{name:t})} onClose=${s}>
    <${tn}
      focused
      label=${m("account.current_pin")}
      action=${m("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&mt(r)}</p>
    <p class="quiet">${m("account.confirm.forgot")}</p>
  <//>`}function k4({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=w(""),a=ae(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],u=()=>i(""),[f,d]=Pf(e,t),h=()=>e.identity.leave(t).then(()=>ne("./")),p=()=>f({type:"erase",token:n},h),A=!s&&c.length<2;return l`
    <section class="card">
      <h2>${m("account.title",{name:o})}</h2>
      <div class="actions">
        ${rt("who.title",()=>i("who"))}${rt("account.rename",()=>i("rename"))}
      </div>
      <${SA} ...${{own:t,confirmed:f}} others=${c.length>1} />
      <h3>${m("account.devices")}</h3>
      <ul class="devices">
        ${c.map($=>l`<${EA} key=${$.device} ...${{client:e,own:t,device:$,confirmed:f}} />`)}
      </ul>
      <div class="actions">
        <${Di} ...${{client:e,token:n}} />
        <${CA} ...${{client:e,own:t}} />
        <${$e}
          label=${m("account.sign_out")}
          question=${m(A?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${Lt("account.erase",p)}
      </div>
    </section>
    ${d}
    ${r==="rename"&&l`<${MA} ...${{client:e,own:t,close:u}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${ai} ...${{client:e,close:u}} newcomer=${r==="other"} onChosen=${()=>ne("./")} />`}
  `}function MA({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${nt} title=${m("account.rename")} onClose=${o}>
    <p>${m("account.rename.does",{name:n})}</p>
    <${Kt}
      label=${m("account.new_name")}
      name=${n}
      action=${m("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${m("account.not_me",{name:n})}</button>
  <//>`}function SA({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[w(!1),w(!0)],c=!!t&&o;function u(d){let h=!!d&&c&&i;r(!1),n({type:"set_pin",token:e,pin:d,sign_out_others:h},()=>r(!0))}let f=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${tn}
      label=${m(t?"account.new_pin":"account.pin")}
      action=${m("common.save")}
      onPin=${u}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${m("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${m(f)}</span>
      ${t&&Lt("account.drop_pin",()=>u())}
    </div>
  `}function EA({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:m("account.unknown_device"),c=s&&m("account.seen",{date:Mo(s)}),u=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?m("account.this"):c}</small></span>
    ${!r&&l`<${$e} label=${m("account.remove")} question=${m("account.remove.sure",{name:a})} onConfirm=${u} />`}
  </li>`}function CA({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${m("account.lasting",{address:new URL(n).hostname})}
  </button>`}function Di({client:e,token:t,link:n="./"}){let[o,s]=w(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[rt(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${rn}
        label=${m("account.device_link")}
        link=${Xt(r,`${n}#player=${o}`)}
      />`]}var Ri=(e,t)=>e&&(()=>(t(),e()));function Uf(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:u,event:f,spectators:d,spectators_muted:h}=n.view,p=O(i);return b(()=>{i!==p.current&&s()},[i]),l`
    <ul class="seats">
      ${a.map(({kind:A},$)=>A!=="empty"&&l`<${IA} ...${e} seat=${$} />`)}
    </ul>
    ${n.view.game&&l`<${Os} board=${n.board} game=${n.view.game} />`}
    <p class="quiet">
      ${ys(n.view)}
      ${i==="playing"&&(u!=null&&u.length)&&!f?` ${m("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${Lt("menu.draw",Ri(t.may("offer_draw"),s))}
      ${rt(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${rt(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${Lt("menu.close",Ri(t.may("close"),s))}
    </div>
    <h3>${m("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${d>0&&m("table.spectators",{count:d})}
    </p>
    <${rn} label=${m("seating.invite")} link=${Xt(o,tt(r))} />
    <${si} label=${m("menu.watch_link")} link=${Xt(o,tt(r,!0))} />
    <div class="actions">
      <a class="button" href="${tt(r)}&tv" onClick=${J}
        ><${W} name="screen" />${m("tv.title")}</a
      >
      ${n.view.game&&l`<${Io} code=${r} />`}
    </div>
  `}function IA({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[u,f]=w(void 0),d=e.may("hand_over",r);async function h(){let y=bt();await(d==null?void 0:d({new_token:y}))&&f(y)}let{players:p}=e.identity.state,A=p.find(({number:y})=>y===i.seats[r].player),$=p.some(({token:y})=>y===e.token),g=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${at} of=${i} seat=${r} /><${an} table=${t} seat=${r} />
      <span class="actions">
        <${Ls} ...${{client:e,table:t,seat:r}} />
        ${g&&(A?l`<${Di} client=${e} token=${A.token} link=${tt(i.code)} />`:!$&&rt("menu.move_seat",()=>f(e.token)))}
        ${Lt("menu.resign",Ri(e.may("resign",r),s))}
        ${rt("menu.lend",e.may("lend",r))}
        ${!o&&l`<${ci} ...${{client:e,seat:r}} />`}
        ${rt(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Lt("menu.hand_over",d&&h)}
        ${Lt("menu.remove",e.may("remove",r))}
      </span>
      ${u&&l`<${rn} label=${m("menu.seat_link")} link=${Xt(n,`${tt(i.code)}#seat=${u}`)} />`}
    </li>
  `}function Ff({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=zc(e,n,o);$n(m(i&&gn(i).length?"title.ours":"title.table",{code:n})),Wc(i==null?void 0:i.view);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${Uf} ...${a} close=${h} />`,u=h=>l`<${Ce} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${Al} client=${e} table=${i.view} />`:l`<${Qc} table=${i} />`}<//
    >`,f=r?mt(r):(i==null?void 0:i.view.result)&&m("result.closed"),d=()=>l`
    <main class=${Q({anteroom:!0,wide:i&&!f})}>
      ${u()}
      ${i&&!f?l`<${hu} ...${a} />`:l`
              <section class="card">
                <p>${f||m("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${Io} code=${n} />`}
                ${f&&l`<a class="button" href="./" onClick=${J}>${m("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${zf} ...${a} top=${u} game=${i.view.game} />`:d()}
    <${nl} table=${i} />
  `}function Ks({title:e,children:t}){return $n(e),l`<main class="club">
    <${Ce}><h1>${e}</h1><//>${t}
  </main>`}var BA=[1,2,3,4,5],OA=[0,15,20,30,45],Ni=6*3600,TA=3;function Wf(e,t){let n=ae(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<Ni);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<Ni).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function Hf(e,t,n){let o=await Tt(e,n);return o?(e.events.tokens(t).token||Et(t,bt()),e.events.follow(),(await Hc(e,t)("check_in",{name:o.name})).type==="accepted"):!1}function wS({client:e,state:{server:t,lobbyEdition:n}}){return l`<${Ks} title=${m("lobby.events")}>
    <${jf} ...${{client:e,edition:n}} title=${m("event.current")} />
    <${jf} ...${{client:e,edition:n}} title=${m("event.past")} finished most=${TA} />
    ${t&&l`<${DA} ...${{client:e,server:t}} />`}
  <//>`}function jf({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=w(void 0),[c,u]=w(!r),f=ae(e,{type:"list_events",finished:o,before:i},t);if((f==null?void 0:f.type)!=="events")return null;let d=f.events.filter(({status:A,idle_seconds:$})=>!s||A==="open"||$<Ni).slice(0,c?void 0:r);if(d.length===0)return null;let h=()=>c?a(d[d.length-1].number):u(!0),p=c?f.more:!s&&f.events.length>d.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${d.map(A=>l`<${LA} key=${A.code} event=${A} />`)}
    </ul>
    ${p&&l`<button class="plain" onClick=${h}>${m("lobby.more")}</button>`}
  </section>`}function LA({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?Mo(s):m(`event.${n}`);return l`<li>
    <a href=${xt(e)} onClick=${J}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${m("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${m(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function DA({client:e,server:t}){let[[n,o],[s,r]]=[w(""),w(3)],[i,a]=w(0),[c,u]=w(""),[f,d]=Pt(xt),h=lu(e,t,{seats:4,without:"starter"});async function p(){let A=await Tt(e,c);if(!A)return null;let $=A.player,g=$!=null?$:bt(),y=await e.tell({type:"create_event",name:n.trim()||m("lobby.events"),round_seconds:i*60||void 0,token:g,rounds:s,seats:h.seats,options:h.chosen});return y.type!=="event_made"?null:($||Et(y.event,g),y.event)}return l`
    <${qt} class="card" onSend=${()=>d(p)}>
      <h2>${m("event.new")}</h2>
      <p class="quiet">${m("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${m("name.label")}<input
              value=${c}
              onInput=${It(u)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${m("event.new.name")}
          <input
            value=${n}
            onInput=${It(o)}
            placeholder=${m("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${Qt}
        legend=${m("event.new.rounds")}
        options=${BA.map(A=>[A,A])}
        value=${s}
        onPick=${r}
      />
      ${h.askSeats(m("event.new.seats"))}
      <${Qt}
        legend=${m("event.new.minutes")}
        options=${OA.map(A=>[A,A||m("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${m("event.new.options")}</summary>
        <div class="stack">${h.questions}</div>
      </details>
      <button class="primary" disabled=${f||!e.connected}>
        ${m("event.new.create")}
      </button>
    <//>
  `}var Gf=e=>Xf(e,Yf(e));function qf(e,{level:t,rated:n}){let{board:o}=Yf(e);return Xf(e,{seats:2,board:o,...{quick_start:!0,start_when_full:!0,hints:!n}},t)}async function Qf(e,t){var i,a;let n=await Tt(e,zi(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:vt(t)[0])!=null?a:bt();return o||Et(t,s),(await e.tell({type:"join",table:t,token:s,...n})).type==="accepted"?tt(t):null}async function Kf(e,t){return await Hf(e,t,zi(e))?xt(t):null}var zi=e=>e.identity.me?"":Ct(),Yf=e=>{var t,n;return fi((n=(t=e.state.server)==null?void 0:t.offers)!=null?n:[],{})};async function Xf(e,t,...n){let o=await Tt(e,zi(e)),s=o&&await e.make({type:"create",...o,...t},...n);return s&&tt(s)}var RA=5,NA=25;function Vf(e){let[t,n]=w(Pe);return["mine","open","playing","finished"].map(o=>l`<${zA} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function zA({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=w(RA),[{tables:a,more:c},u]=w({tables:[],more:!1});b(()=>{let d=!0;return(t==="mine"?Ys(e):PA(e,t,r)).then(h=>{d&&u(h),d&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{d=!1}},[n,r]);let f=a.filter(({code:d})=>t==="mine"||!o.includes(d));return f.length===0?t==="open"?l`<p class="quiet">${m("lobby.none")}</p>`:null:l`
    <h3>${m(`lobby.${t}`)}</h3>
    <ul>
      ${f.slice(0,r).map(d=>l`<${UA} key=${d.code} table=${d} ours=${t==="mine"} />`)}
    </ul>
    ${(c||f.length>r)&&l`<button class="plain" onClick=${()=>i(r+NA)}>${m("lobby.more")}</button>`}
  `}async function Ys(e){var o;let{tables:t}=await e.tables({codes:Pe(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&vt(s).length>0&&vt(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of vt(s).reverse())Et(r,i);Ue(r,!0)}return n.some(({rematch:s=""})=>vt(s).length>0)?Ys(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function PA(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}function UA({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${tt(n)} onClick=${J}>
        <span class="code">${n}</span>
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${at} of=${e} seat=${c} /><bdi>${E(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${m("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${m(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function Pi(e,t){let n=t.filter(({code:s,maker:r,seats:i,attended:a,idle_seconds:c})=>r&&i.some(({kind:u})=>u==="empty")&&(a||c<300)&&e.every(u=>u.code!==s));return{own:e.filter(({result:s,idle_seconds:r})=>!s&&r<21600).sort((s,r)=>s.idle_seconds-r.idle_seconds),joinable:n.sort((s,r)=>+!s.attended-+!r.attended)}}function Zf(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Ui=2,FA=12*3600;function tm(e,t){let[{own:n,joinable:o},s]=w(()=>Pi([],[]));b(()=>{let c=!0;return Promise.all([Ys(e),e.tables({status:"open"})]).then(([u,f])=>c&&s(Pi(u.tables,f.tables))),()=>{c=!1}},[t]);let r=Wf(e,t).slice(0,Ui);b(()=>{let c=r.map(({code:u})=>e.events.want(u,1));return()=>c.forEach(u=>u())},[r.map(({code:c})=>c).join()]);let a=[...Jf([...r.map(c=>HA(e,c)),...o.map(c=>jA(e,c))]).slice(0,Ui-Math.min(n.length,1)),...n.map(WA)];return{calls:Jf(a.slice(0,Ui)),gathering:n.find(c=>{var u;return c.gathers&&(c.maker===((u=e.identity.me)==null?void 0:u.name)||em(c)<2)})}}var Jf=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),em=({seats:e})=>e.filter(({kind:t})=>t==="person").length,nm=e=>e.seats.map(({name:t},n)=>t&&l`<${at} of=${e} seat=${n} />`),om=({seats:e},t)=>ut(e.map(E).filter(n=>n&&n!==t)),jA=(e,t)=>({key:t.code,icon:nm(t),label:m("lobby.join.table",{name:t.maker}),detail:[om(t,t.maker),m("lobby.empty",{count:t.seats.filter(({name:n})=>!n).length})].filter(Boolean).join(" · "),awaited:!0,enter:()=>Qf(e,t.code)}),WA=e=>({key:e.code,icon:nm(e),label:m(`lobby.return.${e.status}`),detail:om(e),awaited:!!e.attended&&em(e)>1,enter:async()=>tt(e.code)});function HA(e,{code:t,name:n,maker:o,entrants:s,idle_seconds:r}){var d,h;let{entrant:i,may:a=[]}=(h=(d=e.events.followed[t])==null?void 0:d.role)!=null?h:{},c=i!==void 0||a.includes("finish_event"),u=!c&&o,f=m("event.entrants",{count:s});return{key:t,icon:l`<${W} name="podium" />`,label:u?m("lobby.join.event.by",{name:u}):m(c?"lobby.return.event":"lobby.join.event",{name:n}),detail:u?`${n} · ${f}`:f,awaited:r<FA,enter:async()=>c?xt(t):Kf(e,t)}}function sm({client:e}){let t=O(null),[n,o]=w(null),[s,r]=Pt();async function i(c){o(null);let u=await e.importRecord(c);return typeof u=="string"?u:(o(u),null)}function a({currentTarget:c}){var f;let[u]=(f=c.files)!=null?f:[];c.value="",u&&r(()=>i(u))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${m(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${mt(n)}</p>`}
  `}var rm={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen"};function im({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(C("host")?{...rm,host:"key"}:rm);return l`
    <${Ks} title=${m("lobby.rest")}>
      <nav class="pages" aria-label=${m("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${J}><${W} name=${r} />${m(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?m("lobby.tables",{server:t.name}):m("link.connecting")}</h2>
        ${t&&l`<${Vf} client=${e} edition=${n} />`}
        <${sm} client=${e} />
      </section>
      ${t&&l`<section class="card"><${rn} label=${m("lobby.invite")} link=${Xt(t,"./")} /></section>`}
      <footer class="credit">${m("lobby.credit")}</footer>
    <//>
  `}var GA=6,qA=200;function am({client:e}){let[t,n]=w(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${W} name="key" />${m("code.short")}
    </button>
    ${t&&l`<${nt} title=${m("code.title")} onClose=${()=>n(!1)}><${QA} client=${e} /><//>`}
  `}function QA({client:e}){let[[t,n],[o,s]]=[w(""),w("")],[r,i]=Pt(f=>f),a=O(null);b(()=>{var f;return(f=a.current)==null?void 0:f.focus()},[]);let c=Zf(t);async function u(){if(c.length===GA)return xt(c);let{tables:f}=await e.tables({codes:[c]});return f.length>0?tt(c):(s(c),null)}return l`
    <${qt} class="with-button" onSend=${()=>i(u)}>
      <label class="field">
        ${m("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${It(n)}
          maxlength=${qA}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${m("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&m("code.unknown",{code:c})}</p>
  `}function cm(e){return Ko().has("more")?l`<${im} ...${e} />`:l`<${KA} ...${e} />`}function KA({client:e,state:{server:t,lobbyEdition:n}}){var h;$n(m("title"));let[o,s]=Pt(p=>p),{calls:r,gathering:i}=tm(e,n),a=Es(e),c=o||!e.connected,u=(h=r[0])==null?void 0:h.awaited,f=async()=>i?tt(i.code):Gf(e),d=(p,A,$)=>l`<a class="button plain" href="?${p}" onClick=${J}
      ><${W} name=${A} />${m($)}</a
    >`;return l`
    <main class="lobby">
      <${Ce} atHome><${gs} /><//>
      <${ql} />
      <div class="ways">
        <${YA} client=${e} />
        ${r.map(({key:p,icon:A,label:$,detail:g,enter:y},x)=>l`
            <button
              key=${p}
              class=${x===0&&u?"call primary":"call"}
              disabled=${c}
              onClick=${()=>s(y)}
            >
              <span class="party">${A}</span>
              <span class="words"><bdi>${$}</bdi>${" "}<small>${g}</small></span>
              <${W} name="next" />
            </button>
          `)}
        <button
          class=${u?"together":"together primary"}
          disabled=${c}
          onClick=${()=>s(f)}
        >
          <${W} name="people" />${m("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${c}
            onClick=${()=>s(()=>qf(e,a))}
          >
            ${m("new.bot")}
          </button>
          <${eu} ladder=${a} />
        </div>
        <nav aria-label=${m("lobby.elsewhere")}>
          ${d("tutorial","book","lobby.tutorial")}
          ${d("puzzle","bulb","lobby.puzzle.short")}
          <${am} client=${e} /> ${d("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?u&&r[0].label:m("link.connecting")}
      </p>
    </main>
  `}function YA({client:e}){let[,t]=w("");return e.identity.me?l`<${Ss} client=${e} />`:l`<${Je}
    name=${Ct()}
    onName=${n=>(Ho(n),t(n))}
  />`}function lm({client:e,state:t,refused:n}){let[o,s]=w("");return l`
    <main class="anteroom">
      <${Ce} atHome
        ><h1>${m("title")}</h1>
        <${gs}
      /><//>
      <${qt} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${XA(t,n)}</p>
        <label class="field"
          >${m("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${It(s)}
        /></label>
        <button class="primary">${m("door.enter")}</button>
      <//>
    </main>
  `}function XA({unreachable:e,password:t},n){return e?m("door.unreachable"):t==="checking"?m("door.checking"):n.code==="wrong_password"&&!t?m("door.changed"):mt(n)}var Gn=()=>import("./club.js?{edition}"),VA=Ht(Gn,"History"),ZA=Ht(Gn,"Leaderboard"),JA=Ht(Gn,"PlayerPage"),t$=Ht(Gn,"HostPage"),e$=Ht(Gn,"EventList"),n$=Ht(Gn,"EventPage"),Xs=()=>import("./learn.js?{edition}"),o$=Ht(Xs,"Rules"),s$=Ht(Xs,"Tutorial"),r$=Ht(Xs,"PuzzleList"),i$=Ht(Xs,"PuzzleScreen"),a$=()=>import("./tv.js?{edition}"),c$=Ht(a$,"Television"),l$=6e3,u$=["password_needed","wrong_password","too_many_guesses"];function um({client:e}){let[t,n]=w(e.state);pt(()=>e.subscribe(n),[e]),qo();let o=Ko();jc(e,o),b(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),l$);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&u$.includes(s.code))return l`<${wo} /><${lm} ...${{client:e,state:t}} refused=${s} />`;let a=s?mt(s):r&&m(t.server?"link.reconnecting":"link.unreachable");return l`
    <${wo} />
    ${f$(o,{client:e,state:t})}
    <${Fc} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?m(i):mt(i)}</p>`}
    </div>
  `}function f$(e,t){let[n,o,s]=[Zn(e),gr(e),e.has("watch")];if(e.has("tv"))return l`<${c$} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${n$} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${e$} ...${t} />`;if(e.has("host"))return l`<${t$} ...${t} />`;if(e.has("history"))return l`<${VA} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${ZA} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${JA} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${r$} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${i$} key=${i} ...${{...t,puzzle:i}} />`:e.has("rules")?l`<${o$} ...${t} />`:e.has("tutorial")?l`<${s$} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${Ff} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${cm} ...${t} />`}function fm(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===mr||n===C("edition","sessionStorage")||!e.connected||m$(t)||(U("edition",n,"sessionStorage"),location.reload())})}function m$({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Oo=document.getElementById("app");Oo!=null&&Oo.firstChild?location.reload():Oo&&d$(Oo);async function d$(e){dr("localStorage").length+dr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(Vn),Ua(),Fa(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new As(new URL("ws",location.href).href.replace(/^http/,"ws"));Ga(),Qa(e),fm(t);let n=()=>import("./staging.js?{edition}"),o=l`<${xr.Provider} value=${n}><${um} client=${t} /><//>`;La().then(()=>Kn(o,e))}export{Zi as a,Kn as b,sa as c,l as d,Q as e,w as f,b as g,pt as h,O as i,zt as j,$a as k,Ct as l,Cm as m,bt as n,dr as o,C as p,U as q,m as r,M$ as s,N as t,mt as u,E as v,ut as w,lt as x,xt as y,tt as z,Xt as A,ne as B,N$ as C,J as D,$n as E,ja as F,kt as G,be as H,T as I,ht as J,_t as K,Mt as L,K as M,Ya as N,Va as O,Za as P,vr as Q,tg as R,ac as S,gn as T,hs as U,he as V,wt as W,at as X,ae as Y,$0 as Z,zc as _,$e as $,W as aa,At as ba,nt as ca,qt as da,It as ea,Qt as fa,$s as ga,Ee as ha,N0 as ia,Kt as ja,Wr as ka,Hc as la,Ce as ma,Qc as na,jt as oa,Zc as pa,On as qa,nl as ra,_s as sa,on as ta,Dn as ua,Rn as va,c1 as wa,l1 as xa,u1 as ya,fl as za,ml as Aa,op as Ba,f1 as Ca,m1 as Da,y1 as Ea,w1 as Fa,hl as Ga,Bt as Ha,lp as Ia,Ie as Ja,Nn as Ka,Ll as La,ni as Ma,oi as Na,rn as Oa,si as Pa,ri as Qa,Yl as Ra,Ew as Sa,Mo as Ta,Hp as Ua,Rw as Va,Jl as Wa,Nw as Xa,ou as Ya,rt as Za,Lt as _a,su as $a,ah as ab,zn as bb,gu as cb,cn as db,Q_ as eb,bu as fb,Te as gb,di as hb,ku as ib,Ai as jb,ju as kb,Zt as lb,Rt as mb,Wu as nb,Hu as ob,Qu as pb,Hh as qb,Ju as rb,tf as sb,ef as tb,nf as ub,cf as vb,mf as wb,Ii as xb,Mf as yb,Sf as zb,Ef as Ab,Rf as Bb,k4 as Cb,Ks as Db,Hf as Eb,wS as Fb,jf as Gb};
